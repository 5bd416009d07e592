import { describe, expect, test } from "vitest";
import { seeded, shuffled } from "../../../src/common/random";
import { range } from "../../../src/common/range";
import { blankFirst, blankLast } from "../../../src/games/puzzle/board";
import { createHeuristic } from "../../../src/games/puzzle/heuristics";
import { findOverestimate } from "../../../src/games/puzzle/overestimate";
import { HEURISTICS, isAdmissible } from "../../../src/games/puzzle/setup";
import { scrambled, solvableBoard } from "../../../src/games/puzzle/shuffle";
import { solveFastest, solveWith } from "../../../src/games/puzzle/solve";
import { finish } from "../../../src/search/job";
import { plainHeuristic } from "../../../src/search/problem";
import { nearest, rate, replay } from "./reference";

const KNIGHT = { rule: "knight", goal: blankFirst(4) };
const CLASSIC = { rule: "classic", goal: blankFirst(4) };
const EIGHTY_MOVES = [15, 11, 8, 12, 14, 10, 9, 13, 2, 6, 5, 1, 3, 7, 4, 0];

/** The length of a job's solution, once that has been replayed to the goal. */
function lengthOf({ rule, goal }, board, job) {
  const { moves } = finish(job);
  expect(replay(rule, board, moves)).toEqual(goal);
  return moves.length;
}

describe.each([
  ["knight", 4],
  ["classic", 4],
  ["classic", 3],
])("the %s rule on a board of side %i", (rule, size) => {
  describe.each([
    ["blank-first", blankFirst(size)],
    ["blank-last", blankLast(size)],
  ])("towards %s", (_, goal) => {
    const puzzle = { rule, goal };
    const shallow = nearest(puzzle, 3000);
    const admissible = HEURISTICS.filter((name) => isAdmissible(name, rule));

    test("breadth-first, A*, IDA* and the tuned solver find the true distance", () => {
      for (const { board, distance } of shallow.filter((_, at) => at % 400 === 0)) {
        const jobs = [
          solveFastest(puzzle, board),
          solveWith(puzzle, board, { algorithm: "bfs" }, "distance"),
          ...admissible.flatMap((name) =>
            ["astar", "idastar"].map((algorithm) => solveWith(puzzle, board, { algorithm }, name)),
          ),
        ];
        for (const job of jobs) expect(lengthOf(puzzle, board, job)).toBe(distance);
      }
    });

    test.each(admissible)("%s never overestimates near the goal", (name) => {
      const heuristic = finish(createHeuristic(name, puzzle, shallow.at(-1).board));
      expect(shallow.filter(({ board, distance }) => rate(heuristic, board) > distance)).toEqual([]);
    });

    test("greedy search reaches the goal too", () => {
      const board = solvableBoard(goal, seeded(1));
      expect(lengthOf(puzzle, board, solveWith(puzzle, board, { algorithm: "greedy" }, "patterns"))).toBeGreaterThan(0);
    });
  });

  test("with the blank's home on any cell, the pattern tables give the lengths of A* without them", () => {
    for (const home of range(size * size)) {
      const goal = shuffled(range(size * size).slice(1), seeded(home)).toSpliced(home, 0, 0);
      const puzzle = { rule, goal };
      for (const seed of range(3)) {
        const board = scrambled(puzzle, 24 + seed, seeded(home, seed));
        const length = lengthOf(puzzle, board, solveWith(puzzle, board, { algorithm: "astar" }, "distance"));
        expect(lengthOf(puzzle, board, solveFastest(puzzle, board))).toBe(length);
        expect(lengthOf(puzzle, board, solveWith(puzzle, board, { algorithm: "astar" }, "patterns"))).toBe(length);
      }
    }
  });
});

test("2 8 3 / 1 6 4 / 7 _ 5 is five moves from the textbook's goal", () => {
  const puzzle = { rule: "classic", goal: [1, 2, 3, 8, 0, 4, 7, 6, 5] };
  const board = [2, 8, 3, 1, 6, 4, 7, 0, 5];
  const astar = finish(solveWith(puzzle, board, { algorithm: "astar" }, "misplaced"));
  expect(String.fromCharCode(...astar.moves)).toBe("uuldr");
  // As worked through in docs/search.md.
  expect(astar).toMatchObject({ expanded: 5, nodes: 16 });
  expect(finish(solveFastest(puzzle, board)).moves).toEqual(astar.moves);
});

test("the first of Korf's boards takes its published 57 moves", () => {
  const board = [14, 13, 15, 7, 11, 12, 9, 5, 6, 0, 2, 1, 4, 8, 10, 3];
  expect(lengthOf(CLASSIC, board, solveFastest(CLASSIC, board))).toBe(57);
});

test("A* and the tuned solver agree on fully random knight boards", () => {
  for (const seed of range(4)) {
    const board = solvableBoard(KNIGHT.goal, seeded(seed));
    const length = lengthOf(KNIGHT, board, solveWith(KNIGHT, board, { algorithm: "astar" }, "patterns"));
    expect(lengthOf(KNIGHT, board, solveFastest(KNIGHT, board))).toBe(length);
  }
});

describe("the tuned solver", () => {
  test.each([KNIGHT, CLASSIC])("under the $rule rule finds the moves that plain IDA* finds first", (puzzle) => {
    for (const seed of range(30)) {
      const board = scrambled(puzzle, 26, seeded(seed));
      const plain = finish(solveWith(puzzle, board, { algorithm: "idastar" }, "distance"));
      expect(finish(solveFastest(puzzle, board)).moves).toEqual(plain.moves);
    }
  });

  test("keeps to its node budget, and says what length it has proven", () => {
    const result = finish(solveFastest(CLASSIC, EIGHTY_MOVES, { nodes: 250_000 }));
    expect(result).toMatchObject({ outcome: "out-of-nodes", nodes: 250_000 });
    expect(result.bound).toBeGreaterThan(60);
    expect(result.bound).toBeLessThanOrEqual(80);
  });

  test("stops when its time is up", () => {
    let slices = 0;
    expect(finish(solveFastest(CLASSIC, EIGHTY_MOVES, { isOutOfTime: () => ++slices > 3 })).outcome).toBe(
      "out-of-time",
    );
  });

  test("gives the same results when searches under both rules take turns, beside one that is given up", () => {
    const start = () =>
      [KNIGHT, CLASSIC, KNIGHT].map((puzzle, seed) => solveFastest(puzzle, solvableBoard(puzzle.goal, seeded(seed))));
    const alone = start().map(finish);
    const jobs = start();
    const abandoned = solveFastest(CLASSIC, EIGHTY_MOVES);
    const results = new Map();
    for (let turn = 0; results.size < jobs.length; turn++) {
      if (turn < 5) abandoned.next();
      for (const job of jobs.filter((each) => !results.has(each))) {
        const slice = job.next();
        if (slice.done) results.set(job, slice.value);
      }
    }
    expect(jobs.map((job) => results.get(job))).toEqual(alone);
  });
});

describe("the search for an overestimate", () => {
  const eight = { rule: "classic", goal: blankLast(3) };

  test("catches Manhattan distance one jump from the goal", () => {
    const manhattan = finish(createHeuristic("manhattan", KNIGHT, KNIGHT.goal));
    expect(finish(findOverestimate(KNIGHT, manhattan)).overestimate).toMatchObject({ estimate: 3, exact: 1 });
  });

  test("catches a heuristic that errs only far from the goal", () => {
    const { estimate } = finish(createHeuristic("distance", eight, eight.goal));
    const erring = plainHeuristic((state) => (estimate(state) > 15 ? 99 : 0));
    const { checked, overestimate } = finish(findOverestimate(eight, erring));
    expect(checked).toBeGreaterThan(3000);
    expect(finish(solveWith(eight, overestimate.board, { algorithm: "astar" }, "distance")).moves).toHaveLength(
      overestimate.exact,
    );
  });

  test.each(HEURISTICS)("finds none in %s under the classic rule", (name) => {
    const heuristic = finish(createHeuristic(name, eight, eight.goal));
    expect(finish(findOverestimate(eight, heuristic)).overestimate).toBeUndefined();
  });
});
