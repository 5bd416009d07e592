import { expect, test } from "vitest";
import { EMPTY_BOARD } from "../../src/games/tictactoe/board";
import { ticTacToe } from "../../src/games/tictactoe/game";
import { minimax } from "../../src/search/minimax";
import { childrenOf, entryStep, exitStep, MinimaxRecorder, pathAt } from "../../src/search/minimaxTrace";
import { POSITIONS } from "../games/tictactoe/reference";

function traced(game, root, options) {
  const recorder = new MinimaxRecorder();
  return { value: minimax(game, root, options, recorder), ...recorder.trace };
}

test("full minimax from the empty board visits 549,946 nodes and finds a draw", () => {
  const { value, sizes } = traced(ticTacToe(false), EMPTY_BOARD, { prunes: false });
  expect([value, sizes[0], sizes.length]).toEqual([0, 549_946, 549_946]);
});

test("alpha-beta gives minimax's value on all 5,478 positions, with and without move ordering", () => {
  const differing = POSITIONS.filter((board) => {
    const value = minimax(ticTacToe(false), board, { prunes: false });
    return [false, true].some((orders) => minimax(ticTacToe(orders), board, { prunes: true }) !== value);
  });
  expect(differing).toEqual([]);
});

test("move ordering lets alpha-beta visit fewer nodes", () => {
  const [plain, ordered] = [false, true].map((orders) => traced(ticTacToe(orders), EMPTY_BOARD, { prunes: true }));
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
  const trace = traced(ticTacToe(false), EMPTY_BOARD, { prunes: false, depth: 2 });
  expect(childrenOf(trace, 0).map((child) => trace.values[child])).toEqual([-1, -2, -1, -2, 1, -2, -1, -2, -1]);
});

test.each([false, true])("a trace's steps are the search's own entries and exits (pruning: %s)", (prunes) => {
  const steps = [];
  const path = [];
  let count = 0;
  minimax(
    ticTacToe(false),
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
  const trace = traced(ticTacToe(false), "X...O...X", { prunes });
  for (const [step, { isEntry, path }] of steps.entries()) {
    const [node, depth] = [path.at(-1), path.length - 1];
    expect(isEntry ? entryStep(node, depth) : exitStep(trace, node, depth)).toBe(step);
    expect(pathAt(trace, step)).toEqual(path);
  }
});
