import { expect, test } from "vitest";
import { fitRatings } from "../../../src/games/twoPlayer/ratings";

const pair = (first, second) =>
  fitRatings([
    [0, first],
    [second, 0],
  ]);

test("three points in four are 400 log 3 = 191 on Elo's scale", () => {
  expect(pair(750, 250).map(({ rating }) => rating)).toEqual([1595, 1405]);
});

test("a margin is that of a binomial share", () => {
  // The gap's deviation is 1 / √(400 · ½ · ½) = 0.1 units of 173.7 points, and each rating has half: 1.96 · 8.69 = 17.
  expect(pair(200, 200)).toEqual([
    { rating: 1500, margin: 17, leadMargins: [0, 34] },
    { rating: 1500, margin: 17, leadMargins: [34, 0] },
  ]);
});

test("an entrant that wins all is finite, and rises with more wins", () => {
  const [few, many] = [pair(4, 0)[0].rating, pair(400, 0)[0].rating];
  expect(1500 < few && few < many && many < 2500).toBe(true);
});

test("a rating allows for whom each has met", () => {
  // The first and the last both have 2 points of 10, but the first took them from a stronger player.
  const [first, strong, weak, last] = fitRatings([
    [0, 2, 0, 0],
    [8, 0, 9, 0],
    [0, 1, 0, 8],
    [0, 0, 2, 0],
  ]).map(({ rating }) => rating);
  expect([strong, first, weak, last]).toEqual([first, strong, weak, last].sort((a, b) => b - a));
});
