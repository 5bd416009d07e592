import { expect, test } from "vitest";
import { seeded } from "../../../../src/common/random";
import { range } from "../../../../src/common/range";
import { blankFirst } from "../../../../src/games/puzzle/board";
import { patternHeuristic } from "../../../../src/games/puzzle/patterns/heuristic";
import { symmetriesFor } from "../../../../src/games/puzzle/patterns/symmetries";
import { quickTables } from "../../../../src/games/puzzle/patterns/tables";
import { bestViews, patternsFor } from "../../../../src/games/puzzle/patterns/views";
import { pack } from "../../../../src/games/puzzle/problem";
import { solvableBoard, walk } from "../../../../src/games/puzzle/shuffle";
import { finish } from "../../../../src/search/job";
import { neighbours } from "../reference";

/**
 * A group's values by a plain 0-1 breadth-first search, as far as `depth`. A key has four bits for the blank's cell,
 * then four for each tile's, and an entry is the value plus one.
 */
function plainTable(rule, size, homes, depth) {
  const exits = range(size * size).map((cell) => neighbours(rule, size, cell));
  const table = new Uint8Array(16 ** (homes.length + 1));
  let level = [keyOf([0, ...homes])];
  for (let value = 0; level.length > 0 && value <= depth; value++) {
    const next = [];
    while (level.length > 0) {
      const key = level.pop();
      if (table[key]) continue;
      table[key] = value + 1;
      const blank = key & 15;
      for (const to of exits[blank]) {
        let shift = 4 * homes.length;
        while (shift > 0 && ((key >> shift) & 15) !== to) shift -= 4;
        const after = key ^ (blank ^ to) ^ (shift > 0 ? (blank ^ to) << shift : 0);
        if (!table[after]) (shift > 0 ? next : level).push(after);
      }
    }
    level = next;
  }
  return table;
}

function keyOf(cells) {
  return cells.reduce((key, cell, at) => key | (cell << (4 * at)), 0);
}

// First in the file, while no tables have been built.
test("a build that is stopped, then shared by two callers, gives one set of tables", () => {
  const stopped = quickTables("knight", 4, 0);
  for (const _ of range(6)) expect(stopped.next().done).toBe(false);
  stopped.return(undefined);
  const [first, second, unrelated] = [
    quickTables("knight", 4, 0),
    quickTables("knight", 4, 0),
    quickTables("classic", 4, 0),
  ];
  for (const _ of range(10)) for (const job of [first, second, unrelated]) job.next();
  expect(finish(first) === finish(second)).toBe(true);
});

test.each([
  ["classic", 3, 0, Infinity],
  ["classic", 3, 1, Infinity],
  ["knight", 4, 0, Infinity],
  ["classic", 4, 0, 12],
  ["classic", 4, 2, Infinity],
])("the %s rule's table for side %i and group %i equals a plain search's to depth %d", (rule, size, group, depth) => {
  const puzzle = { rule, goal: blankFirst(size) };
  const { tables, views } = finish(patternsFor(puzzle));
  const homes = tables.recipe.groups[group];
  const plain = plainTable(rule, size, homes, depth);
  const boards = range(100).flatMap((seed) => [
    solvableBoard(puzzle.goal, seeded(seed)),
    ...walk(puzzle, 40, seeded(seed)),
  ]);
  const wrong = boards.filter((board) => {
    const value = tables.engine.wholeValue(views[0].read(pack(board), group), board.indexOf(0), group);
    const entry = plain[keyOf([0, ...homes].map((tile) => board.indexOf(tile)))];
    return entry === 0 ? value <= depth : value !== entry - 1;
  });
  expect(wrong).toEqual([]);
});

test.each(["knight", "classic"])(
  "under the %s rule, an estimate carried from move to move equals a fresh one",
  (rule) => {
    const puzzle = { rule, goal: blankFirst(4) };
    const states = walk(puzzle, 500, seeded(1)).map(pack);
    const heuristic = patternHeuristic(bestViews(finish(patternsFor(puzzle)).views, states[500], 3));
    let estimate = 0;
    for (const [at, state] of states.slice(1).entries()) {
      estimate = heuristic.estimateChild(state, states[at], estimate);
      expect(estimate).toBe(heuristic.estimate(state));
    }
  },
);

test("16 symmetries of the knight's graph fix a corner, and 2 of the classic one", () => {
  const fixing = (rule) => symmetriesFor(rule, 4).filter(([image]) => image === 0);
  expect([fixing("knight").length, fixing("classic").length]).toEqual([16, 2]);
});
