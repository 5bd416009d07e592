import { expect, test } from "vitest";
import { pick, seeded } from "../../../src/common/random";
import { CELLS, legalMoves, outcomeOf, place, turnOf, winningCells } from "../../../src/games/tictactoe/board";
import { pointsPerRound } from "../../../src/games/tictactoe/expectation";
import { RULES } from "../../../src/games/tictactoe/game";
import { Hunter } from "../../../src/games/tictactoe/hunter";
import { perBoard } from "../../../src/games/tictactoe/memo";
import { following, POLICIES, policyOfHabits } from "../../../src/games/tictactoe/players";
import { minimaxValue } from "../../../src/search/minimax";
import { POSITIONS, playMatch } from "./reference";

const evenlyAmong = (choose) =>
  perBoard((board) => CELLS.map((cell) => Number(choose(board).includes(cell)) / choose(board).length));

function winsBlocksOr(otherwise) {
  return evenlyAmong((board) => {
    const forced = [turnOf(board), "X", "O"].map((mark) => winningCells(board, mark)).find(({ length }) => length > 0);
    return forced ?? otherwise(board, legalMoves(board));
  });
}

function trainedOn(policy, seed, rounds) {
  const hunter = new Hunter(seeded(seed, 1));
  return { hunter, ...playMatch(hunter, following(policy, seeded(seed, 2)), rounds) };
}

test.each([0, 200])("after %i rounds, hunter gives away neither a draw nor a win in any position", (rounds) => {
  const { hunter } = trainedOn(POLICIES.random, 1, rounds);
  const resultOf = (board) => Math.sign(minimaxValue(RULES, board, { prunes: true }));
  const open = POSITIONS.filter((board) => !outcomeOf(board));
  expect(open.filter((board) => resultOf(place(board, hunter.choose(board))) !== resultOf(board))).toEqual([]);
});

test.each([
  ["house", POLICIES.house],
  ["a house that always blocks", policyOfHabits({ wins: 1, blocks: 1, centre: 1 })],
  ["rules", POLICIES.rules],
  ["perfect", POLICIES.perfect],
  ["one who takes the last free cell", evenlyAmong((board) => legalMoves(board).slice(-1))],
  [
    "a blocker who likes the sides",
    winsBlocksOr((_, free) => (free.some((cell) => cell % 2) ? free.filter((cell) => cell % 2) : free)),
  ],
  [
    "a blocker who likes the centre, then the last cell",
    winsBlocksOr((_, free) => (free.includes(4) ? [4] : free.slice(-1))),
  ],
  [
    "a blocker with a fixed whim for each position",
    winsBlocksOr((board, free) => [pick(free, seeded(...[...board].map((mark) => mark.charCodeAt(0))))]),
  ],
])("hunter loses no round to %s, and comes within 2 in 100 of the best safe score", (_, policy) => {
  const matches = [1, 2, 3, 4].map((seed) => trainedOn(policy, seed, 500));
  expect(matches.map(({ losses }) => losses)).toEqual([0, 0, 0, 0]);
  const mean = matches.reduce((sum, { points }) => sum + points, 0) / matches.length;
  expect(mean).toBeGreaterThanOrEqual(0.98 * 500 * pointsPerRound(policy));
});

test("hunter starts knowing nothing, and learns that house blocks 3 times in 10", () => {
  expect(new Hunter(seeded(1)).learned.moves).toBe(0);
  const { habits } = trainedOn(POLICIES.house, 1, 500).hunter.learned;
  expect(habits.blocks).toBeCloseTo(0.3, 1);
  expect(habits.centre).toBeCloseTo(1, 1);
});

test("the same seeds give the same match", () => {
  const [first, second] = [1, 1].map((seed) => trainedOn(POLICIES.house, seed, 100));
  expect([first.points, first.hunter.learned]).toEqual([second.points, second.hunter.learned]);
});
