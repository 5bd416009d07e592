import fc from "fast-check";
import { expect, test } from "vitest";
import { digitsOf } from "../../../src/games/mazes/digits";
import { paintLine } from "../../../src/games/mazes/edit";
import { nodeOn, sceneAt, standingOf } from "../../../src/games/mazes/scene";
import { makeMaze } from "../../../src/games/mazes/writer";
import { finish } from "../../../src/search/job";
import { searchMaze } from "../../../src/workers/jobs/mazes";
import { anyMaze, drawn, solve } from "./cases";

const record = ({ maze, ends }, setup) =>
  finish(searchMaze({ digits: digitsOf(maze), ends, setup: { moves: 4, ...setup } }));

/** `o` waits, `x` is expanded and `-` is dropped. */
function sketch(trace, step) {
  const scene = sceneAt(trace, step);
  const marks = { waiting: "o", expanded: "x", dropped: "-" };
  const cells = [...trace.lastNodes.keys()]
    .map((cell) => nodeOn(scene, cell))
    .map((node) => (node < 0 ? "." : marks[standingOf(scene, node)]));
  return cells.join("").replace(new RegExp(`.{${trace.width}}(?!$)`, "g"), "$&/");
}

test.each([
  [{ algorithm: "bfs" }, ["o.../....", "xo../o...", "xxo./oo..", "xxo./xo.."]],
  [{ algorithm: "bidirectional" }, ["o.../...o", "xo../o..o", "xo.o/o.ox", "xxoo/ooox"]],
  [{ algorithm: "hill" }, ["o.../....", "xo../-...", "xxo./--..", "xxxo/---."]],
  [{ algorithm: "ids" }, ["o.../....", "x.../....", "o.../....", "xo../o..."]],
])("the first steps of %j", (setup, sketches) => {
  const trace = record(drawn("S.../...G"), setup);
  expect(sketches.map((_, step) => sketch(trace, step))).toEqual(sketches);
});

test("recording changes no search, and a recorded g is the cost of the way to its cell", () => {
  const algorithms = fc.constantFrom("bfs", "dfs", "ucs", "greedy", "astar", "jps");
  fc.assert(
    fc.property(anyMaze(1), anyMaze(5), algorithms, fc.constantFrom(4, 8), (even, costly, algorithm, moves) => {
      const plan = algorithm === "jps" ? even : costly;
      const [trace, run] = [record(plan, { algorithm, moves }), solve(plan, { algorithm, moves })];
      expect([trace.cost, trace.expanded]).toEqual([run.cost, run.expanded]);
      expect(trace.steps).toHaveLength(1 + run.expanded + (run.path ? 1 : 0));
      if (run.path) expect(trace.g[trace.steps.at(-1)]).toBeCloseTo(run.cost, 3);
      const { way } = sceneAt(trace, Math.floor((trace.steps.length - 1) / 2));
      for (const cell of way) expect(plan.maze.cells[cell]).not.toBe(0);
    }),
    { seed: 1, numRuns: 400 },
  );
});

test("a slanting stroke leaves no gap at its corners, and spares the ends", () => {
  const { maze, ends } = paintLine(drawn("S.../..../...G"), [0, 0], [3, 2], 0);
  expect(makeMaze(maze, ends)).toBe("S#..\n.##.\n..#G\n");
});
