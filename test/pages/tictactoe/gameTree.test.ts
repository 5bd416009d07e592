import { expect, test } from "vitest";
import { gameTreeAt } from "../../../src/pages/tictactoe/gameTree";
import { finish } from "../../../src/search/job";
import { searchGame } from "../../../src/workers/jobs/tictactoe";

const search = (board, prunes) => finish(searchGame({ board, prunes, ordersMoves: false, depth: 9 }));

// X O X     X wins at once on 6, with two cells to spare: +12.
// O X O     On 7, O's first reply holds X to +10, so the second is pruned.
// . . .
test("shows the window, the bound and the pruned move of a hand-worked search", () => {
  const { root } = gameTreeAt(search("XOXOXO...", true), 8, []);
  const [win, other] = root.children;
  expect(win).toMatchObject({ move: 6, value: 12, relation: "=" });
  expect(other).toMatchObject({ move: 7, alpha: 12, beta: 10, value: 10, relation: "≤", prunedMoves: 1 });
  expect(other.children.map(({ move, state }) => [move, state])).toEqual([
    [6, "done"],
    [8, "pruned"],
  ]);
});

test("a large finished subtree folds to its value until it is flipped open", () => {
  const full = search(".........", false);
  const end = 2 * 549_946 - 1;
  expect(gameTreeAt(full, end, []).root.children.map(({ isFolded, value }) => [isFolded, value])).toEqual(
    Array(9).fill([true, 0]),
  );
  expect(gameTreeAt(full, end, [1]).root.children[0].children).toHaveLength(8);
});
