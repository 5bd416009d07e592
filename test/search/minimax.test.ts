import { expect, test } from "vitest";
import { boardAfter, EMPTY_BOARD, outcomeOf } from "../../src/games/tictactoe/board";
import { RULES } from "../../src/games/tictactoe/game";
import { promisingFirst } from "../../src/games/twoPlayer/moves";
import { deepen } from "../../src/search/deepen";
import { finish } from "../../src/search/job";
import { minimax, minimaxValue } from "../../src/search/minimax";
import { childrenOf, entryStep, exitStep, MinimaxRecorder, pathAt } from "../../src/search/minimaxTrace";
import { POSITIONS } from "../games/tictactoe/reference";

function traced(game, root, options) {
  const recorder = new MinimaxRecorder();
  return { value: minimaxValue(game, root, options, recorder), ...recorder.trace };
}

test("full minimax from the empty board visits 549,946 nodes and finds a draw", () => {
  const { value, sizes } = traced(RULES, EMPTY_BOARD, { prunes: false });
  expect([value, sizes[0], sizes.length]).toEqual([0, 549_946, 549_946]);
});

test.each([false, true])("a table changes no value, and saves nodes (pruning: %s)", (prunes) => {
  const search = (board, remembers) => finish(minimax(RULES, board, { prunes, remembers }));
  const some = POSITIONS.filter((_, at) => at % 7 === 1);
  expect(some.filter((board) => search(board, true).value !== search(board, false).value)).toEqual([]);
  // Unpruned, it enters the root and the end of each of the game's 16,167 distinct moves once.
  const { nodes } = search(EMPTY_BOARD, true);
  if (prunes) expect(nodes).toBeLessThan(search(EMPTY_BOARD, false).nodes / 2);
  else expect(nodes).toBe(16_168);
});

test("alpha-beta gives minimax's value on all 5,478 positions, with and without move ordering", () => {
  const differing = POSITIONS.filter((board) => {
    const value = minimaxValue(RULES, board, { prunes: false });
    return [false, true].some(
      (orders) => minimaxValue(orders ? promisingFirst(RULES) : RULES, board, { prunes: true }) !== value,
    );
  });
  expect(differing).toEqual([]);
});

test("move ordering lets alpha-beta visit fewer nodes", () => {
  const [plain, ordered] = [false, true].map((orders) =>
    traced(orders ? promisingFirst(RULES) : RULES, EMPTY_BOARD, { prunes: true }),
  );
  expect(ordered.sizes[0]).toBeLessThan(plain.sizes[0] / 2);
});

test("alpha-beta skips the last two leaves of the textbook tree's second branch", () => {
  const tree = [
    [3, 12, 8],
    [2, 4, 6],
    [14, 5, 2],
  ];
  const game = {
    moves: (node) => (Array.isArray(node) ? [...node.keys()] : []),
    play: (node, move) => node[move],
    isMaximising: (node) => node === tree,
    score: (leaf) => leaf,
  };
  expect([...traced(game, tree, { prunes: true }).values]).toEqual([3, 3, 3, 12, 8, 2, 2, 2, 14, 5, 2]);
});

test("at depth two, open lines rate a corner −1, a side −2 and the centre 1", () => {
  const trace = traced(RULES, EMPTY_BOARD, { prunes: false, depth: 2 });
  expect(childrenOf(trace, 0).map((child) => trace.values[child])).toEqual([-1, -2, -1, -2, 1, -2, -1, -2, -1]);
});

test.each([false, true])("a trace's steps are the search's own entries and exits (pruning: %s)", (prunes) => {
  const steps = [];
  const path = [];
  let count = 0;
  minimaxValue(
    RULES,
    "X...O...X",
    { prunes },
    {
      enter() {
        path.push(count++);
        steps.push({ isEntry: true, path: [...path] });
      },
      leave() {
        steps.push({ isEntry: false, path: [...path] });
        path.pop();
      },
    },
  );
  const trace = traced(RULES, "X...O...X", { prunes });
  for (const [step, { isEntry, path }] of steps.entries()) {
    const [node, depth] = [path.at(-1), path.length - 1];
    expect(isEntry ? entryStep(node, depth) : exitStep(trace, node, depth)).toBe(step);
    expect(pathAt(trace, step)).toEqual(path);
  }
});

/** Three moves for ever, so only a budget or a depth limit ends a search. */
const ENDLESS = {
  moves: () => [0, 1, 2],
  play: (path, move) => path + move,
  isMaximising: (path) => path.length % 2 === 0,
  score: (path) => [...path].reduce((hash, move) => (hash * 31 + Number(move) + 7) % 101, 0),
};

test("the line starts with the best move, and leads to a position of the search's value", () => {
  const game = RULES;
  expect(finish(minimax(game, "XXO.X.O.O", { prunes: true }))).toMatchObject({ outcome: "exact", move: 7, line: [7] });
  for (const board of POSITIONS.filter((_, at) => at % 20 === 0)) {
    const { value, line } = finish(minimax(game, board, { prunes: true }));
    expect(outcomeOf(boardAfter(line, board))).toBeDefined();
    expect(game.score(boardAfter(line, board))).toBe(value);
  }
});

test("a search with no end pauses, and stops at its budget of nodes or of time", () => {
  const job = minimax(ENDLESS, "", { prunes: false, depth: 30 });
  expect([job.next().value, job.next().value]).toEqual([2048, 4096]);
  const within = (budget) => finish(minimax(ENDLESS, "", { prunes: true, depth: 30 }, budget));
  expect(within({ nodes: 5000 })).toEqual({ outcome: "out-of-nodes", nodes: 5000 });
  expect(within({ isOutOfTime: () => true })).toEqual({ outcome: "out-of-time", nodes: 2048 });
});

test("deepening gives the answer of the deepest search that its budget let it finish", () => {
  const { depth, value, nodes, line, isExact } = finish(deepen(ENDLESS, "", { nodes: 3000 }));
  expect([nodes, isExact, line.length, depth > 5]).toEqual([3000, false, depth, true]);
  expect(value).toBe(minimaxValue(ENDLESS, "", { prunes: false, depth }));
  expect(finish(deepen(ENDLESS, "", { nodes: 1 }))).toMatchObject({ depth: 1, move: 2 });
  expect(finish(deepen(RULES, EMPTY_BOARD))).toMatchObject({ depth: 9, value: 0, isExact: true });
});

test("trying the best line first prunes more", () => {
  const search = (firstLine) => finish(minimax(RULES, "........X", { prunes: true, firstLine }));
  expect(search(search([]).line).nodes).toBeLessThan(search([]).nodes);
});

test("a trace keeps move 300", () => {
  const game = {
    moves: (node) => (node ? [] : [300]),
    play: (_, move) => move,
    isMaximising: () => true,
    score: () => 0.1,
  };
  const { moves, values } = traced(game, 0, { prunes: true });
  expect([moves[1], values[1]]).toEqual([300, 0.1]);
});
