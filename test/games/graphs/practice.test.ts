import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { range } from "../../../src/common/range";
import { checkEstimates } from "../../../src/games/graphs/estimates";
import {
  explainPick,
  explainTreeAnswer,
  graphQuestions,
  treeQuestions,
} from "../../../src/games/graphs/practice/questions";
import { DIFFICULTIES, randomGraph, randomTree } from "../../../src/games/graphs/practice/random";
import { NO_SCORE, scored } from "../../../src/games/graphs/practice/score";
import { runTree } from "../../../src/games/graphs/trees/run";
import { makeGraph } from "../../../src/games/graphs/writer";
import { finish } from "../../../src/search/job";
import { anyGraph, anySetup, graph, run } from "./cases";

test.each(DIFFICULTIES)(
  "a random %s graph has a path and consistent estimates, and a tree has a cut to find",
  (difficulty) => {
    for (const seed of range(40)) {
      const given = randomGraph(seed, difficulty);
      expect(graph(makeGraph(given))).toEqual(given);
      expect(run(given, { algorithm: "astar" }).outcome).toBe("solved");
      expect(finish(checkEstimates(given)).isConsistent).toBe(true);
      const questions = treeQuestions(runTree(randomTree(seed, difficulty), { algorithm: "alphabeta" }));
      expect(questions).toContainEqual(expect.objectContaining({ kind: "cut", answer: true }));
    }
  },
);

test("a seed gives the exercise that it always gave", () => {
  const all = DIFFICULTIES.flatMap((level) =>
    range(20).map((seed) => [makeGraph(randomGraph(seed, level)), randomTree(seed, level)]),
  );
  expect(createHash("sha256").update(JSON.stringify(all)).digest("hex").slice(0, 16)).toBe("425872b7e3bf4c72");
});

test("just one pick is right, and every other is explained", () => {
  fc.assert(
    fc.property(anyGraph, anySetup, (given, setup) => {
      const result = run(given, setup, { maxNodes: 40 });
      for (const question of graphQuestions(result)) {
        expect(question.choices).toContain(question.answer);
        const replies = given.nodes.map(({ name }) => explainPick(result, question, name));
        expect(given.nodes.filter((_, at) => !replies[at]).map(({ name }) => name)).toEqual([question.answer]);
        expect(replies.join()).not.toMatch(/undefined|NaN/);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  ["astar", 0, "B", "B has f = 7, and C has 6."],
  ["astar", 0, "G", "G is not in the frontier."],
  ["astar", 0, "S", "S has been expanded, and is no longer in the frontier."],
  ["ucs", 0, "C", "C and B both have g = 2, but B has waited longer."],
  ["bfs", 0, "C", "C joined the frontier after B, and the oldest goes first."],
  ["dfs", 1, "C", "C is at depth 1, and G is deeper, at 2."],
])("in %s, question %d, a pick of %s is told: %s", (algorithm, at, name, reply) => {
  const result = run(graph("goal: G; S - B: 2; S - C: 2; B - G: 5; h(B) = 5; h(C) = 4"), { algorithm });
  expect(explainPick(result, graphQuestions(result)[at], name)).toBe(reply);
});

test("a tree asks for values and cuts, and explains a wrong one", () => {
  const result = runTree(
    [
      [5, 6],
      [7, 4, 1],
    ],
    { algorithm: "alphabeta" },
  );
  const questions = treeQuestions(result);
  expect(questions.map(({ answer }) => answer)).toEqual([5, false, true, 4, 5]);
  expect(explainTreeAnswer(result, questions[0], 5)).toBeUndefined();
  expect(explainTreeAnswer(result, questions[1], true)).toBe(
    "C now has α = 5 and β = 7. A cut needs α ≥ β, which does not hold.",
  );
  expect(explainTreeAnswer(result, questions[3], 1)).toBe(
    "MIN moves at C, and takes the least of what it has seen: 7 and 4. Children that are cut off do not count.",
  );
});

test("only a first try scores", () => {
  expect([true, false, false, true, true].reduce(scored, NO_SCORE)).toMatchObject({ answered: 3, right: 2 });
});
