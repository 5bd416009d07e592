import { expect, test } from "vitest";
import { seeded } from "../../../src/common/random";
import { blankFirst } from "../../../src/games/puzzle/board";
import { lettersOf } from "../../../src/games/puzzle/problem";
import { legalMoves } from "../../../src/games/puzzle/rules";
import { solveFastest } from "../../../src/games/puzzle/solve";
import { finish } from "../../../src/search/job";
import { PuzzleServer } from "../../../src/sessions/puzzle/server";

const serverOf = (boards, seed = 1) => new PuzzleServer({ boards, random: seeded(seed), flag: "Defenit{test}" });

/** The challenge's rule, written apart from the code under test. */
function hasSolution(board) {
  const inversions = board.flatMap((tile, at) => board.slice(at).filter((later) => later < tile)).length;
  return (inversions + Math.floor(board.indexOf(0) / 4) + (board.indexOf(0) % 4)) % 2 === 0;
}

/** A session at its first board, which is of the wanted kind. */
function begun(isSolvable, boards = 1) {
  for (let seed = 0; ; seed++) {
    const server = serverOf(boards, seed);
    const board = server.answer("y").text.trim().split(/\s/).map(Number);
    if (hasSolution(board) === isSolvable) return { server, board };
  }
}

const solution = (board) => lettersOf(finish(solveFastest({ rule: "knight", goal: blankFirst(4) }, board)).moves);

test("the greeting teaches the game, and only its end is y/n)", () => {
  const { greeting } = serverOf(100);
  expect(greeting.indexOf("y/n)")).toBe(greeting.length - "y/n)\n".length);
  for (const part of ["100 boards", "12 13 14 15", "q . . . r", "unsolvable", "example"])
    expect(greeting).toContain(part);
});

test("n gets a goodbye, and anything else the question again", () => {
  const server = serverOf(1);
  expect(server.answer("what")).toEqual({ text: "Please send y to begin, or n to leave.\n", isValid: false });
  expect(server.answer(" N ")).toMatchObject({ text: "Goodbye.\n", outcome: "declined" });
});

test("a board is four lines of four numbers, and about half have no solution", () => {
  const texts = Array.from({ length: 400 }, (_, seed) => serverOf(1, seed).answer("Y").text);
  for (const text of texts) expect(text).toMatch(/^(\d+ \d+ \d+ \d+\n){4}$/);
  const boards = texts.map((text) => text.trim().split(/\s/).map(Number));
  for (const board of boards) expect(board.toSorted((a, b) => a - b)).toEqual([...Array(16).keys()]);
  expect(Math.abs(boards.filter(hasSolution).length - 200)).toBeLessThan(40);
});

test("moves one a line get nothing until the goal, then one line and the flag", () => {
  const { server, board } = begun(true);
  const answers = [...solution(board)].map((letter) => server.answer(letter));
  expect(answers.slice(0, -1).every(({ text }) => text === "")).toBe(true);
  expect(answers.at(-1).text).toMatch(/^Solved.*\nYour flag is: Defenit\{test\}\n$/);
  expect(answers.at(-1).outcome).toBe("won the flag, 1 board");
});

test("many letters may share a line, in either case, and what follows the goal is dropped", () => {
  const { server, board } = begun(true, 2);
  const line = ` ${[...solution(board).toUpperCase()].join(" ")} xyz`;
  expect(server.answer(line).text).toMatch(/^Solved 1 of 2.*\n(\d+ \d+ \d+ \d+\n){4}$/);
});

test("unsolvable is right only for a board with no solution", () => {
  expect(begun(false).server.answer("Unsolvable").text).toMatch(/^Solved/);
  expect(begun(true).server.answer("unsolvable")).toMatchObject({
    text: "Wrong: board 1: it has a solution.\n",
    outcome: "no flag, wrong on board 1",
  });
});

test.each([
  ["x", /^Wrong: .*"x" is not a move.*\n$/],
  ["qq", /^Wrong: .*"q" takes the blank off the board\.\n$/],
])("%s gets one line that starts Wrong:, and ends the session", (line, message) => {
  const { server } = begun(true);
  expect(server.answer(line)).toMatchObject({ text: expect.stringMatching(message), outcome: expect.any(String) });
  expect(server.answer("unsolvable").text).toBe("");
});

test("a board may take 100,000 moves and no more", () => {
  const { server, board } = begun(true);
  const [{ letter }] = legalMoves("knight", board);
  const back = "fdsarewq"["qwerasdf".indexOf(letter)];
  expect(server.answer((letter + back).repeat(50_000)).text).toBe("");
  expect(server.answer(letter).text).toBe("Wrong: board 1: it took more than 100,000 moves.\n");
});

test("a time-out says that the board was not yet solved", () => {
  expect(begun(true).server.timeOut("too slow")).toBe("Time is up: too slow, and board 1 was not yet solved.\n");
});
