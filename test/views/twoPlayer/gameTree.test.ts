import { expect, test } from "vitest";
import { RULES } from "../../../src/games/tictactoe/game";
import { finish } from "../../../src/search/job";
import { gameTreeAt } from "../../../src/views/twoPlayer/gameTree";
import { searchGame } from "../../../src/workers/jobs/twoPlayer";

const search = (position, prunes) =>
  finish(searchGame({ game: "tictactoe", position, prunes, ordersMoves: false, depth: 9 }));

// X O X     X wins at once on 6, with two cells to spare: +12.
// O X O     On 7, O's first reply holds X to +10, so the second is pruned.
// . . .
test("shows the window, the bound and the pruned move of a hand-worked search", () => {
  const { root } = gameTreeAt(RULES, search("XOXOXO...", true), 8, []);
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
  expect(gameTreeAt(RULES, full, end, []).root.children.map(({ isFolded, value }) => [isFolded, value])).toEqual(
    Array(9).fill([true, 0]),
  );
  expect(gameTreeAt(RULES, full, end, [1]).root.children[0].children).toHaveLength(8);
});
