// A symmetry of the move graph turns a board into another that is just as far from its goal, but that the tables split
// into other groups. Each such view gives a lower bound, and the highest counts. Views also carry any goal to one whose
// blank has the same home as the tables', so both usual goals share one set of tables.
import type { Job } from "../../../search/job";
import type { State } from "../../../search/problem";
import { sizeOf } from "../board";
import { blankOf, tileAt } from "../problem";
import { moveGraph, type Puzzle } from "../rules";
import { countCells } from "./masks";
import { MAX_GROUP, wordsFor } from "./orders";
import { readingOf, wholeValue } from "./reading";
import { type Symmetry, symmetriesOf } from "./symmetries";
import { type Tables, tablesFor } from "./tables";
import { LINK_COUNT } from "./transitions";

const MAX_VIEWS = 3;

export interface View {
  readonly symmetry: Symmetry;
  /** The group of each tile. */
  readonly groupOf: readonly number[];
  read(state: State, group: number): number;
  /** The sum of all groups' values. */
  estimate(state: State): number;
}

export interface Patterns {
  readonly tables: Tables;
  readonly views: readonly View[];
}

const symmetries = new Map<string, Symmetry[]>();
let latest: { key: string; patterns: Patterns } | undefined;

export function* patternsFor({ rule, goal }: Puzzle): Job<void, Patterns> {
  const key = `${rule} ${goal}`;
  if (latest?.key === key) return latest.patterns;
  const size = sizeOf(goal);
  const all = symmetries.get(rule + size) ?? symmetriesOf(moveGraph(rule, size));
  symmetries.set(rule + size, all);
  const blank = goal.indexOf(0);
  const blankHome = Math.min(...all.map((symmetry) => symmetry[blank]));
  const tables = yield* tablesFor(rule, size, blankHome);
  const views = all.filter((symmetry) => symmetry[blank] === blankHome).map((each) => viewThrough(each, tables, goal));
  latest = { key, patterns: { tables, views } };
  return latest.patterns;
}

/** The views that rate a board highest tend to prune its search best. Each further one costs a look-up a node. */
export function bestViews({ views }: Patterns, state: State): View[] {
  return views
    .map((view) => ({ view, estimate: view.estimate(state) }))
    .sort((a, b) => b.estimate - a.estimate)
    .slice(0, MAX_VIEWS)
    .map(({ view }) => view);
}

function viewThrough(symmetry: Symmetry, tables: Tables, goal: readonly number[]): View {
  const { groups, shapes, orders, bits, darkCells } = tables;
  const sources = symmetry.map((_, cell) => symmetry.indexOf(cell));
  const homeOf = goal.map((_, tile) => symmetry[goal.indexOf(tile)]);
  const groupOf = homeOf.map((home) => groups.findIndex(({ homes }) => homes.includes(home)));
  const digitOf = homeOf.map((home, tile) => groups[groupOf[tile]]?.homes.indexOf(home) ?? 0);

  function read(state: State, group: number): number {
    const { homes, homeCells, table } = groups[group];
    let cells = 0;
    let digits = 0;
    let blank = 0;
    for (let cell = 0; cell < sources.length; cell++) {
      const tile = tileAt(state, sources[cell]);
      if (tile === 0) blank = cell;
      if (groupOf[tile] !== group) continue;
      cells |= 1 << cell;
      digits = digits * MAX_GROUP + digitOf[tile];
    }
    for (let missing = homes.length; missing < MAX_GROUP; missing++) digits = digits * MAX_GROUP + missing;
    const parity = countCells((cells ^ homeCells) & darkCells) & 1;
    const set = shapes.sets[cells];
    const word = table + shapes.numbers[set * 16 + blank] * wordsFor(homes.length);
    return readingOf(bits, word, set * LINK_COUNT, orders.numbers[digits], parity);
  }

  function estimate(state: State): number {
    const blank = symmetry[blankOf(state)];
    return groups.reduce((sum, group, at) => sum + wholeValue(tables, group, read(state, at), blank), 0);
  }

  return { symmetry, groupOf, read, estimate };
}
