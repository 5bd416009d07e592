import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { BOTS, planFor } from "../../../src/games/snake/bots";
import { playLeague } from "../../../src/games/snake/league";
import { Recording } from "../../../src/games/snake/recording";
import { SNAKE_BOTS } from "../../../src/games/snake/roster";
import { finish } from "../../../src/search/job";
import { drawn } from "./drawing";

const ENTRANTS = ["random", "greedy", "astar"].map((name) => ({ name, bot: BOTS[name] }));
const FIELD = { rules: "battle", width: 20, height: 12 };

const planOf = (name, world) => planFor(BOTS[name], world, world.snakes[0], [1]);

test("astar takes the short way across the wrap, and shows its path and the cells that it searched", () => {
  expect(planOf("astar", drawn(".A....*./......../........"))).toEqual({
    turn: "left",
    path: [0, 7, 6],
    searched: [1, 0, 7],
  });
});

test("astar keeps off food that an enemy's head can reach, and greedy does not", () => {
  const world = drawn(".A*B../....../....../......");
  expect(planOf("greedy", world).turn).toBe("right");
  expect(planOf("astar", world).turn).not.toBe("right");
});

test("alone, astar leaves food in a dead end, and greedy does not", () => {
  const world = drawn("*A../aa../a.../a.../a...", { A: "up" }, "solo");
  expect(planOf("greedy", world).turn).toBe("left");
  expect(planOf("astar", world).turn).toBe("right");
});

test.each(SNAKE_BOTS)("%s copes with no food and no way out", (name) => {
  expect(planOf(name, drawn("Aa../aa../a...", { A: "left" }, "solo")).turn).toBeUndefined();
});

test.each([
  ["battle", "57456b0e744700a4"],
  ["solo", "0280bd549cc427b2"],
])("the first three bots play %s as they did in the first release, on which seeded links rely", (rules, digest) => {
  const hash = createHash("sha256");
  const league = { field: { rules, width: 12, height: 9 }, games: 3, ticks: 200, seed: 5 };
  finish(playLeague(ENTRANTS, league, ({ events }) => hash.update(JSON.stringify(events))));
  expect(hash.digest("hex").slice(0, 16)).toBe(digest);
});

test.each([
  ["tactician", "solo"],
  ["cycle", "battle"],
  ["filler", "battle"],
])("%s plays %s as astar does", (name, rules) => {
  const world = drawn(".Aa...*./......../......../........", { A: "left" }, rules);
  expect(planOf(name, world)).toEqual(planOf("astar", world));
});

test("astar wins most battles of a league, and each game has one win to share", () => {
  const standings = finish(playLeague(ENTRANTS, { field: FIELD, games: 30, ticks: 150, seed: 1 }));
  expect(standings[0].name).toBe("astar");
  expect(standings[0].wins).toBeGreaterThan(15);
  expect(standings.reduce((sum, { wins }) => sum + wins, 0)).toBeCloseTo(30);
});

test("alone, astar never dies and covers most of the field", () => {
  const field = { rules: "solo", width: 6, height: 6 };
  const [best] = finish(playLeague(ENTRANTS, { field, games: 8, ticks: 500, seed: 1 }));
  expect(best).toMatchObject({ name: "astar", deaths: 0 });
  expect(best.meanLength).toBeGreaterThan(27);
});

test("a league's seed fixes its games, and each replays to the same deaths", () => {
  const [first, second] = [[], []];
  for (const games of [first, second]) {
    finish(playLeague(ENTRANTS, { field: FIELD, games: 4, ticks: 150, seed: 9 }, (game) => games.push(game)));
  }
  expect(first).toEqual(second);
  for (const { start, events, deaths } of first) {
    expect(new Recording(start, events).deaths.map(({ step, death }) => ({ ...death, step }))).toEqual(deaths);
  }
});
