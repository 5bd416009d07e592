import { expect, test } from "vitest";
import { seeded } from "../../../src/common/random";
import { bestMoves } from "../../../src/games/tictactoe/analysis";
import { EMPTY_BOARD, legalMoves, outcomeOf, place, turnOf } from "../../../src/games/tictactoe/board";
import { pointsPerRound } from "../../../src/games/tictactoe/expectation";
import { RULES } from "../../../src/games/tictactoe/game";
import { createPlayer, POLICIES, policyOfHabits } from "../../../src/games/tictactoe/players";
import { FIXED_PLAYERS } from "../../../src/games/tictactoe/roster";
import { ruleOfThumb } from "../../../src/games/tictactoe/ruleOfThumb";
import { playAll } from "../../../src/games/twoPlayer/moves";
import { searchVerdicts, solverOf } from "../../../src/games/twoPlayer/solving";
import { finish } from "../../../src/search/job";
import { POSITIONS, playMatch } from "./reference";

test.each(["X", "O"])("perfect loses no line of play as %s", (mark) => {
  const reached = new Set([EMPTY_BOARD]);
  for (const board of reached) {
    const moves = legalMoves(board).filter((cell) => turnOf(board) !== mark || POLICIES.perfect(board)[cell] > 0);
    for (const cell of moves) reached.add(place(board, cell));
  }
  expect(new Set([...reached].map(outcomeOf))).toEqual(new Set([undefined, mark, "draw"]));
});

test("perfect takes the win rather than set up another", () => {
  expect(bestMoves("XXOOX.O..")).toEqual([7, 8]);
});

test("a verdict says how a move ends, and in how many moves of both sides", async () => {
  const solver = await solverOf({ rules: RULES });
  expect(finish(searchVerdicts(RULES, solver, "XXOOX.O.."))).toMatchObject([
    { move: 5, result: "win", moves: 3 },
    { move: 7, result: "win", moves: 1 },
    { move: 8, result: "win", moves: 1 },
  ]);
  expect(finish(searchVerdicts(RULES, solver, "X...O...X")).slice(0, 2)).toMatchObject([
    { move: 1, result: "draw", moves: 6 },
    { move: 2, result: "loss", moves: 4 },
  ]);
});

test("rules loses to the fork from opposite corners", () => {
  const boards = playAll(RULES, EMPTY_BOARD, [0, 4, 8, 2, 6, 3, 7]).value;
  expect([1, 3, 5].map((step) => ruleOfThumb(boards[step]))).toEqual([
    { rule: "centre", cell: 4 },
    { rule: "corner", cell: 2 },
    { rule: "block", cell: 3 },
  ]);
  expect(outcomeOf(boards[7])).toBe("X");
});

test.each(FIXED_PLAYERS)("%s spreads all its odds over empty cells", (name) => {
  const faulty = POSITIONS.filter((board) => !outcomeOf(board)).filter(
    (board) => Math.abs(legalMoves(board).reduce((sum, cell) => sum + POLICIES[name](board)[cell], 0) - 1) > 1e-9,
  );
  expect(faulty).toEqual([]);
});

test.each([
  ["house", POLICIES.house, 428.4, 439.7],
  ["random", POLICIES.random, 475.5, 488.9],
  ["a house that always blocks", policyOfHabits({ wins: 1, blocks: 1, centre: 1 }), 311.8, 361.3],
  ["rules", POLICIES.rules, 250, 375],
])("against %s, rules and the best safe play expect their known points", (_, opponent, rules, best) => {
  expect(500 * pointsPerRound(opponent, POLICIES.rules)).toBeCloseTo(rules, 1);
  expect(500 * pointsPerRound(opponent)).toBeCloseTo(best, 1);
});

test("perfect expects 417.7 points against house, and scores about that in play", () => {
  expect(500 * pointsPerRound(POLICIES.house, POLICIES.perfect)).toBeCloseTo(417.7, 1);
  const { points } = playMatch(createPlayer("perfect", seeded(1)), createPlayer("house", seeded(2)), 10_000);
  expect(Math.abs(points / 20 - 417.7)).toBeLessThan(4);
});
