import fc from "fast-check";
import { expect, test } from "vitest";
import { seeded } from "../../../src/common/random";
import { HEURISTICS } from "../../../src/games/mazes/distances";
import { generateMaze, KINDS } from "../../../src/games/mazes/generate";
import { createPathfinder } from "../../../src/games/mazes/run";
import { finish } from "../../../src/search/job";
import { anyMaze, cheapest, drawn, solve, stepCost } from "./cases";

const anyMoves = fc.constantFrom(4, 8);
const check = (property, numRuns = 300) => fc.assert(property, { seed: 1, numRuns });

function expectRealPath({ maze, ends }, moves, { path, cost }) {
  const cells = path();
  expect(cells[0]).toBe(ends.start);
  expect(ends.goals).toContain(cells.at(-1));
  expect(cells.slice(1).reduce((sum, to, at) => sum + stepCost(maze, moves, cells[at], to), 0)).toBeCloseTo(cost, 9);
}

function expectCheapest(given, setup) {
  const run = solve(given, setup);
  expect(run.cost ?? Infinity).toBeCloseTo(cheapest(given, setup.moves), 9);
  if (run.path) expectRealPath(given, setup.moves, run);
  else expect(run.outcome).toBe("unreachable");
}

test.each(["ucs", "astar", "bidirectional"])("%s finds the cheapest path over costly ground", (algorithm) => {
  check(fc.property(anyMaze(4), anyMoves, (given, moves) => expectCheapest(given, { algorithm, moves })));
});

test("jump points find the cheapest path, by any estimate that never overestimates", () => {
  check(
    fc.property(anyMaze(1), anyMoves, fc.constantFrom(undefined, ...HEURISTICS.slice(1)), (given, moves, heuristic) =>
      expectCheapest(given, { algorithm: "jps", moves, heuristic }),
    ),
    3000,
  );
});

test.each(KINDS)("one table of jumps answers many queries on a large %s as A* does", (kind) => {
  const { maze } = generateMaze({ kind, width: 90, height: 61, seed: 5 });
  const open = [...maze.cells.keys()].filter((cell) => maze.cells[cell]);
  const random = seeded(2);
  for (const moves of [4, 8]) {
    const [byJumps, byCells] = ["jps", "astar"].map((algorithm) => createPathfinder(maze, { algorithm, moves }));
    for (let query = 0; query < 60; query++) {
      const ends = { start: open[random.below(open.length)], goals: [open[random.below(open.length)]] };
      expect(finish(byJumps(ends)).cost).toBe(finish(byCells(ends)).cost);
    }
  }
});

test("jump points find their way among pillars, where the frontier outgrows its first memory", () => {
  const side = 901;
  const cells = Uint8Array.from({ length: side * side }, (_, cell) => Number(!((cell % side) & (cell / side) & 1)));
  const given = { maze: { width: side, height: side, cells }, ends: { start: 0, goals: [side * side - 1] } };
  expect(solve(given, { algorithm: "jps" }).cost).toBe(1800);
});

test.each([
  { algorithm: "bfs" },
  { algorithm: "dfs" },
  { algorithm: "greedy" },
  { algorithm: "hill", backtrack: true },
])("%j finds a real path whenever there is one", (setup) => {
  check(
    fc.property(anyMaze(3), anyMoves, (given, moves) => {
      const run = solve(given, { ...setup, moves });
      expect(run.outcome).toBe(cheapest(given, moves) < Infinity ? "solved" : "unreachable");
      if (run.path) expectRealPath(given, moves, run);
    }),
  );
});

test("a diagonal step needs both cells beside it open", () => {
  expect(solve(drawn("S./.G"), { algorithm: "astar", moves: 8 }).cost).toBe(Math.SQRT2);
  expect(solve(drawn("S#/.G"), { algorithm: "jps", moves: 8 }).cost).toBe(2);
  expect(solve(drawn("S#/#G"), { algorithm: "jps", moves: 8 }).outcome).toBe("unreachable");
});

test("with diagonal moves, A* on open ground expands only its path, as ties are exact", () => {
  const { maze } = generateMaze({ kind: "empty", width: 200, height: 77, seed: 1 });
  expect(solve({ maze, ends: { start: 0, goals: [200 * 77 - 1] } }, { algorithm: "astar", moves: 8 }).expanded).toBe(
    199,
  );
});

test("a search that cannot say that there is no path says why it ended", () => {
  const pocket = drawn("S.#G/....");
  expect(solve(pocket, { algorithm: "hill" })).toMatchObject({ outcome: "gave-up", cost: null, expanded: 2 });
  expect(solve(pocket, { algorithm: "dls", limit: 4 }).outcome).toBe("cut-off");
  expect(["ids", "idastar"].map((algorithm) => solve(pocket, { algorithm }).cost)).toEqual([5, 5]);
  for (const algorithm of ["ids", "jps"]) expect(solve(pocket, { algorithm }, 2).outcome).toBe("out-of-nodes");
});

test("every generated maze has a way through", () => {
  const side = fc.integer({ min: 3, max: 30 });
  check(
    fc.property(fc.record({ kind: fc.constantFrom(...KINDS), width: side, height: side, seed: fc.nat() }), (recipe) => {
      expect(solve(generateMaze(recipe), { algorithm: "bfs" }).outcome).toBe("solved");
    }),
  );
});
