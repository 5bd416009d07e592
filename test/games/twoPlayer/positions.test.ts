import { expect, test } from "vitest";
import { RULES } from "../../../src/games/connect4/rules";
import { readPositions } from "../../../src/games/twoPlayer/positions";

test.each([
  "4453\n12\n",
  "4453 -2\r\n12 0",
  "Openings for week 3\n\nmoves,score\n4453,-2\n,\n12,0\n",
  '"Moves";"Note"\r"4453";"a; b"\r"12";""',
  "# from the lecture\n  4453\tgood\n\n12\n",
])("%j is read", (text) => {
  expect(readPositions(RULES, text).value.map(({ position }) => position)).toEqual(["4453", "12"]);
});

test.each([
  ["44\n\n4444444", "line 3: move 7 is in column 4, which is full."],
  ["44\nfour", 'line 2: move 1 is "f", but a column is 1 to 7.'],
  ["4455667", "line 1: the game is over with its last move."],
  ["4 4 5 3", "line 1: its moves are written apart. Write them as one word."],
  ["\n", "it holds no position."],
])("%j is refused", (text, error) => {
  expect(readPositions(RULES, text)).toEqual({ ok: false, error });
});
