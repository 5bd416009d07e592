import { expect, test } from "vitest";
import {
  EMPTY_BOARD,
  legalMoves,
  makeBoard,
  outcomeOf,
  parseBoard,
  place,
  winningCells,
} from "../../../src/games/tictactoe/board";
import { RULES } from "../../../src/games/tictactoe/game";
import { playAll } from "../../../src/games/twoPlayer/moves";
import { POSITIONS } from "./reference";

test("there are 255,168 games and 5,478 positions", () => {
  const games = { X: 0, O: 0, draw: 0 };
  function playOut(board) {
    const outcome = outcomeOf(board);
    if (outcome) games[outcome]++;
    else for (const cell of legalMoves(board)) playOut(place(board, cell));
  }
  playOut(EMPTY_BOARD);
  expect(games).toEqual({ X: 131_184, O: 77_904, draw: 46_080 });
  expect(games.X + games.O + games.draw).toBe(255_168);
  expect(POSITIONS).toHaveLength(5478);
});

test("of all 19,683 ways to fill the cells, exactly the reachable ones are accepted", () => {
  const fillings = Array.from({ length: 3 ** 9 }, (_, number) =>
    [...number.toString(3).padStart(9, "0")].map((digit) => ".XO"[digit]).join(""),
  );
  expect(fillings.filter((board) => parseBoard(makeBoard(board)).ok).sort()).toEqual(POSITIONS.toSorted());
});

test.each([
  ["O../.../...", "X moves first"],
  ["XX./.../...", "take turns"],
  ["XXX/OOO/...", "both players have a line"],
  ["XXX/OO./O..", "after X had already won"],
  ["OOO/XX./XX.", "after O had already won"],
  ["XO", "nine cells"],
])("%s is refused with the reason", (text, reason) => {
  expect(parseBoard(text).error).toContain(reason);
});

test("a position may be typed in lower case, with dashes and line breaks", () => {
  expect(parseBoard("xxo\nox-\no__").value).toBe("XXOOX.O..");
});

test("the winning cells are those that complete a line", () => {
  expect(winningCells("XXOOX.O..", "X")).toEqual([7, 8]);
  expect(winningCells("XXOOX.O..", "O")).toEqual([]);
});

test("a list of moves is refused at a taken cell, off the board, or after the end", () => {
  expect(playAll(RULES, EMPTY_BOARD, [4, 4]).error).toContain("move 2 is to cell 4");
  expect(playAll(RULES, EMPTY_BOARD, [9]).ok).toBe(false);
  expect(playAll(RULES, EMPTY_BOARD, [0, 3, 1, 4, 2, 5]).error).toContain("move 6 comes after the end");
});
