import { beforeAll, expect, test } from "vitest";
import { seeded } from "../../../../src/common/random";
import { range } from "../../../../src/common/range";
import { blankFirst, blankLast, snail } from "../../../../src/games/puzzle/board";
import { buildTables } from "../../../../src/games/puzzle/patterns/build";
import { SMALL } from "../../../../src/games/puzzle/patterns/recipes";
import { installedTables, installTables } from "../../../../src/games/puzzle/patterns/tables";
import { scrambled, solvableBoard } from "../../../../src/games/puzzle/shuffle";
import { solveFastest, solveWith } from "../../../../src/games/puzzle/solve";
import { finish } from "../../../../src/search/job";

// In order: tables that are installed stay so.

const images = {};
const install = (rule) => installTables(SMALL[rule], (image) => image.set(images[rule]));

beforeAll(() => {
  for (const rule of ["knight", "classic"]) images[rule] = finish(buildTables(SMALL[rule])).image;
});

test("tables that are cut short, have one bit wrong or are the other rule's are refused", () => {
  const random = seeded(1);
  const flipped = (image) => {
    image.set(images.knight);
    image[random.below(image.length)] ^= 1 << random.below(8);
  };
  const cut = (image) => image.set(images.knight.subarray(0, -4000));
  const other = (image) => image.set(images.classic.subarray(0, image.length));
  for (const fill of [cut, other, ...range(20).map(() => flipped)])
    expect(installTables(SMALL.knight, fill)).toBe(false);
  expect(installedTables("knight")).toBeUndefined();
});

test("tables that arrive while others are being built end the wait", () => {
  const job = solveFastest({ rule: "classic", goal: blankFirst(4) }, [1, 0, ...range(16).slice(2)]);
  expect(job.next().value).toEqual({ stage: "tables" });
  expect(install("classic")).toBe(true);
  expect(job.next().value.moves).toEqual(["l".charCodeAt(0)]);
});

test("tables that arrive in mid-search change the work and not the moves, towards either goal", () => {
  const start = () =>
    [blankFirst(4), blankLast(4)].flatMap((goal) =>
      range(6).map((seed) => solveFastest({ rule: "knight", goal }, solvableBoard(goal, seeded(seed)))),
    );
  const before = start().map(finish);
  const begun = start();
  for (const job of begun) expect(job.next().done).toBe(false);
  expect(install("knight")).toBe(true);
  const after = begun.map(finish);
  const nodesOf = (results) => results.reduce((sum, { nodes }) => sum + nodes, 0);
  expect(after.map(({ moves }) => moves)).toEqual(before.map(({ moves }) => moves));
  expect(nodesOf(after)).toBeLessThan(nodesOf(before));
});

test("a goal whose blank is not in a corner is solved without them", () => {
  const puzzle = { rule: "classic", goal: snail(4) };
  const board = scrambled(puzzle, 24, seeded(1));
  const plain = finish(solveWith(puzzle, board, { algorithm: "idastar" }, "distance"));
  expect(finish(solveFastest(puzzle, board)).moves).toEqual(plain.moves);
});
