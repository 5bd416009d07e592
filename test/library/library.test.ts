import fc from "fast-check";
import { expect, test } from "vitest";
import { mcts, minimax, search } from "../../src/library";
import * as four from "../../src/library/connect4";
import * as puzzle from "../../src/library/puzzle";
import * as snake from "../../src/library/snake";
import * as three from "../../src/library/tictactoe";

const endless = { start: 0, isGoal: () => false, successors: (state) => [[state + 1, 1]] };

test("the cheapest cost is Bellman and Ford's, in graphs of any JSON states", () => {
  const edge = fc.tuple(fc.nat(6), fc.nat(6), fc.nat(9));
  const algorithm = fc.constantFrom("ucs", "astar", "idastar");
  const property = fc.property(fc.array(edge, { maxLength: 20, size: "max" }), algorithm, (edges, algorithm) => {
    const costs = [0, ...Array(6).fill(Infinity)];
    for (const _ of costs) for (const [from, to, cost] of edges) costs[to] = Math.min(costs[to], costs[from] + cost);
    const problem = {
      start: { at: 0, kind: "town" },
      isGoal: ({ at }) => at === 6,
      successors: ({ at }) =>
        edges.filter(([from]) => from === at).map(([, to, cost]) => [{ kind: "town", at: to }, cost / 4]),
    };
    const { cost, expanded } = search(problem, { algorithm });
    expect(cost ?? Infinity).toBe(costs[6] / 4);
    if (algorithm === "ucs") expect(new Set(expanded.map(({ at }) => at)).size).toBe(expanded.length);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a move is the game's own value, and a player may move twice running", () => {
  const tree = { start: ["max", { left: ["max", { a: 1, b: 5 }], right: ["min", { c: 3, d: 9 }] }] };
  const game = {
    ...tree,
    moves: (node) => (Array.isArray(node) ? Object.keys(node[1]).map((name) => ({ name })) : []),
    play: (node, { name }) => node[1][name],
    player: (node) => node[0],
    value: (leaf) => leaf - 4,
  };
  expect(minimax(game)).toEqual({ value: 1, move: { name: "left" } });
  expect(mcts(game, { playouts: 200 }).move).toEqual({ name: "left" });
  expect(minimax({ ...game, start: 7 })).toEqual({ value: 3, move: null });
});

test("every search obeys a budget, and a wish to stop", async () => {
  const shouldStop = () => true;
  const hard = [15, 11, 8, 12, 14, 10, 9, 13, 2, 6, 5, 1, 3, 7, 4, 0];
  const classic = { rule: "classic", goal: "blank-first", heuristic: "manhattan" };
  const results = [
    [search(endless, { maxNodes: 50 }), search(endless, { shouldStop })],
    [minimax(four.game, { maxNodes: 50 }), minimax(four.game, { shouldStop })],
    [await four.solve("", { maxNodes: 50 }), await four.solve("", { shouldStop })],
    [await puzzle.solve(hard, { ...classic, maxNodes: 50 }), await puzzle.solve(hard, { ...classic, shouldStop })],
  ];
  for (const pair of results) expect(pair.map(({ stopped }) => stopped)).toEqual(["out-of-nodes", "asked"]);
  expect(mcts(four.game, { shouldStop }).stopped).toBe("asked");
});

test("a solver lets timers run, so that a signal can stop it", async () => {
  const signal = AbortSignal.timeout(1);
  expect((await four.solve("", { shouldStop: () => signal.aborted })).stopped).toBe("asked");
});

test.each([
  [() => search({ start: 0, successors: () => [] }), "problem.isGoal must be a function"],
  [() => search(endless, { algoritm: "bfs" }), 'not "algoritm"'],
  [() => search(endless, { algorithm: "dls" }), "limit must be given"],
  [() => search({ ...endless, successors: () => [1] }), "A successor must be a pair"],
  [() => search({ ...endless, successors: () => [[1, -2]] }), "cost must be a number of 0 or more, not -2"],
  [() => search({ ...endless, start: { seen: new Set() } }), "no Set or Map"],
  [() => minimax({ ...three.game, player: () => "X" }), '"max" or "min", not "X"'],
  [() => minimax(three.game, { depth: 0 }), "depth must be a whole number of 1 or more"],
  [() => four.game.play("444444", 4), "one of [1,2,3,5,6,7], not 4"],
  [() => four.solve("48"), 'move 2 is "8"'],
  [() => puzzle.solve([1, 1, 2, 3, 4, 5, 6, 7, 8], { rule: "classic" }), "The board must be a list"],
  [() => puzzle.solve([1, 0, 2, 3, 4, 5, 6, 7, 8]), "needs the classic rule"],
  [() => snake.tick(snake.start(["a"]), { 0: "north" }), 'not "north"'],
])("a wrong argument is named: %#", async (call, message) => {
  await expect(async () => call()).rejects.toThrow(message);
});

test("beam search and hill climbing follow the estimate into a dead end, unless given room", () => {
  const next = { S: ["A", "B"], A: [], B: ["G"] };
  const problem = {
    start: "S",
    isGoal: (state) => state === "G",
    successors: (state) => next[state].map((each) => [each, 1]),
    estimate: (state) => ({ S: 3, A: 1, B: 2, G: 0 })[state],
  };
  const pathBy = (options) => search(problem, options).path?.join("");
  expect([1, 2].map((width) => pathBy({ algorithm: "beam", width }))).toEqual([undefined, "SBG"]);
  expect([false, true].map((backtrack) => pathBy({ algorithm: "hill", backtrack }))).toEqual([undefined, "SBG"]);
  expect(() => pathBy({ algorithm: "beam" })).toThrow("width must be given for beam");
  expect(() => pathBy({ algorithm: "bidirectional" })).toThrow("algorithm must be one of");
});
