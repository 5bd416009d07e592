import { expect, test } from "vitest";
import { answer } from "../../../src/cli/solve/answer";
import { solveTogether } from "../../../src/cli/solve/together";
import { blankLast } from "../../../src/games/puzzle/board";
import { newCounts } from "../../../src/search/budget";
import { finish } from "../../../src/search/job";

test("the first shortest solution wins, though a later one is found sooner", async () => {
  const question = { puzzle: { rule: "classic", goal: blankLast(3) }, board: [8, 6, 7, 2, 5, 4, 3, 0, 1] };
  const alone = finish(answer(question));
  const found = [];
  let onOtherFound = () => {};
  const otherFound = new Promise((resolve) => {
    onOtherFound = resolve;
  });
  async function solve(part) {
    const result = finish(answer(part));
    if (result.moves === alone.moves) await otherFound;
    else if (result.moves) onOtherFound();
    if (result.moves) found.push(result.moves);
    return result;
  }
  const together = await solveTogether(question, { ...newCounts(), bound: 27 }, [solve, solve], () => {});
  expect(together).toMatchObject({ moves: alone.moves, length: 31, optimal: true });
  expect(found[0]).not.toBe(alone.moves);
});
