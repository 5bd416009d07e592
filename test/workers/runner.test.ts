import { expect, test } from "vitest";
import { NO_BOTS } from "../../src/games/bot";
import { blankFirst } from "../../src/games/puzzle/board";
import { createRunner } from "../../src/workers/runner";

const puzzle = { rule: "classic", goal: blankFirst(4) };
const request = (id, board) => ({ id, name: "solve", input: { puzzle, board }, bots: {} });

test("an endless job reports progress, lets another finish beside it, and obeys a stop", async () => {
  const reported = [];
  const runner = createRunner(
    async () => NO_BOTS,
    ({ request: id }) => reported.push(id),
  );
  const hard = runner.run(request(1, [15, 11, 8, 12, 14, 10, 9, 13, 2, 6, 5, 1, 3, 7, 4, 0]));
  expect(await runner.run(request(2, [1, 0, ...blankFirst(4).slice(2)]))).toMatchObject({
    kind: "done",
    result: { moves: "l" },
  });
  runner.stop(1);
  expect(await hard).toEqual({ kind: "stopped" });
  expect(reported).toContain(1);
});
