import { describe, expect, test } from "vitest";
import { seeded } from "../../src/common/random";
import { blankFirst, blankLast } from "../../src/games/puzzle/board";
import { scrambled } from "../../src/games/puzzle/shuffle";
import { solveWith } from "../../src/games/puzzle/solve";
import { finish } from "../../src/search/job";
import { ALGORITHMS } from "../../src/search/strategy";
import { frontierAt, Recorder } from "../../src/search/trace";

const CASES = [
  [{ rule: "classic", goal: blankLast(3) }, 18, "distance"],
  [{ rule: "classic", goal: blankLast(3) }, 30, "patterns"],
  [{ rule: "knight", goal: blankFirst(4) }, 14, "manhattan"],
  [{ rule: "knight", goal: blankFirst(4) }, 4, "misplaced"],
];
const STRATEGIES = [...ALGORITHMS.map((algorithm) => ({ algorithm })), { algorithm: "astar", weight: 2.5 }];

function* runs(strategy, limit) {
  for (const [seed, [puzzle, moves, heuristic]] of CASES.entries()) {
    const board = scrambled(puzzle, moves, seeded(seed));
    const solve = (recorder) => finish(solveWith(puzzle, board, strategy, heuristic, { nodes: 5000 }, recorder));
    const recorder = new Recorder(limit);
    yield { result: solve(recorder), trace: recorder.trace, untraced: solve() };
  }
}

describe.each(STRATEGIES)("%o", (strategy) => {
  test("gives the same answer and counts traced as untraced, also past the trace's limit", () => {
    for (const { result, untraced } of runs(strategy, 50)) expect(result).toEqual(untraced);
  });

  test("always expands the first node of the listed frontier", () => {
    for (const { trace } of runs(strategy, 600)) {
      for (const [step, { kind, node }] of trace.steps.slice(1).entries()) {
        expect(frontierAt(trace, step, strategy)[0]).toBe(kind === "start" ? undefined : node);
      }
    }
  });

  test("marks as duplicates only states that it has met before", () => {
    for (const { trace } of runs(strategy, 300)) {
      for (const { state, twin } of trace.nodes.filter(({ fate }) => fate === "duplicate" || fate === "shortcut")) {
        expect(trace.nodes[twin].state).toEqual(state);
      }
    }
  });

  test("says when it has run on past the recorded steps", () => {
    for (const { trace, result } of runs(strategy, 100)) {
      expect(trace.isComplete).toBe(trace.steps.at(-1).kind === "goal");
      expect(trace.nodes.length).toBeLessThan(104);
      if (trace.isComplete) expect(trace.nodes[trace.steps.at(-1).node].g).toBe(result.moves.length);
    }
  });
});
