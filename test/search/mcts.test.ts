import { expect, test } from "vitest";
import { seeded } from "../../src/common/random";
import { RULES } from "../../src/games/tictactoe/game";
import { finish } from "../../src/search/job";
import { mcts } from "../../src/search/mcts";
import { grownAfter } from "../../src/views/twoPlayer/playouts";

test.each([
  ["X takes its win", "XX.OO....", 2],
  ["O takes its win", "XX.OO.X..", 5],
  ["O blocks", "XX..O....", 2],
  ["O answers a corner in the centre, which alone draws", "X........", 4],
])("%s", (_, position, move) => {
  expect(finish(mcts(RULES, position, { playouts: 3000 }, seeded(1))).move).toBe(move);
});

test("a finished game has no move", () => {
  expect(finish(mcts(RULES, "XXXOO....", { playouts: 10 }, seeded(1)))).toMatchObject({
    move: undefined,
    visits: new Map(),
  });
});

test("the playouts that it reports grow the same tree again", () => {
  const playouts = [];
  const { visits } = finish(
    mcts(RULES, RULES.start, { playouts: 200 }, seeded(3), (playout) => playouts.push(playout)),
  );
  const { root } = grownAfter(RULES, RULES.start, playouts);
  expect(new Map(root.children.map((child) => [child.move, child.visits]))).toEqual(visits);
  expect([...visits.values()].reduce((total, each) => total + each)).toBe(200);
});
