// A symmetry of the move graph turns a board into another that is just as far from its goal, but that the tables split
// into other groups. Each such view gives a lower bound, and the highest counts. Views also carry any goal to one whose
// blank has the same home as the tables', so both usual goals share one set of tables.
import type { Job } from "../../../search/job";
import type { State } from "../../../search/problem";
import { type Board, sizeOf } from "../board";
import { blankOf, tileAt } from "../problem";
import type { Puzzle } from "../rules";
import { countCells, maskOf } from "./masks";
import { orderTerm } from "./orders";
import { type Symmetry, symmetriesFor } from "./symmetries";
import { installedTables, quickTables, type Tables } from "./tables";

export interface View {
  readonly symmetry: Symmetry;
  /** The group of each tile. */
  readonly groupOf: readonly number[];
  /** A reading, as layout.ts defines it. */
  read(state: State, group: number): number;
  /** The sum of all groups' values. */
  estimate(state: State): number;
}

export interface Patterns {
  readonly tables: Tables;
  readonly views: readonly View[];
  /** One for each way to split the tiles, since two views that split them alike always agree. */
  readonly distinct: readonly View[];
}

let latest: { goal: string; patterns: Patterns } | undefined;

/** From the tables that are built at first use. */
export function* patternsFor(puzzle: Puzzle): Job<void, Patterns> {
  return viewed(yield* quickTables(puzzle.rule, sizeOf(puzzle.goal), blankHomeOf(puzzle)), puzzle.goal);
}

/** Whether the tables that are kept in files serve a puzzle: a 4×4 one, whose blank belongs in a corner. */
export function suitsFiles({ goal }: Puzzle): boolean {
  return goal.length === 16 && [0, 3, 12, 15].includes(goal.indexOf(0));
}

export function installedPatterns(puzzle: Puzzle): Patterns | undefined {
  const tables = installedTables(puzzle.rule);
  return tables && suitsFiles(puzzle) ? viewed(tables, puzzle.goal) : undefined;
}

/** The views that rate a board highest tend to prune its search best. Each further one costs a look-up a node. */
export function bestViews(views: readonly View[], state: State, count: number): View[] {
  return views
    .map((view) => ({ view, estimate: view.estimate(state) }))
    .sort((a, b) => b.estimate - a.estimate)
    .slice(0, count)
    .map(({ view }) => view);
}

function blankHomeOf({ rule, goal }: Puzzle): number {
  const blank = goal.indexOf(0);
  return Math.min(...symmetriesFor(rule, sizeOf(goal)).map((symmetry) => symmetry[blank]));
}

function viewed(tables: Tables, goal: Board): Patterns {
  if (latest?.patterns.tables === tables && latest.goal === String(goal)) return latest.patterns;
  const { rule, size, blankHome } = tables.recipe;
  const fitting = symmetriesFor(rule, size).filter((symmetry) => symmetry[goal.indexOf(0)] === blankHome);
  const views = fitting.map((each) => viewThrough(each, tables, goal));
  const splitOf = ({ groupOf }: View): string => groupOf.map((group) => groupOf.indexOf(group)).join();
  const distinct = [...new Map(views.map((view) => [splitOf(view), view])).values()];
  latest = { goal: String(goal), patterns: { tables, views, distinct } };
  return latest.patterns;
}

function viewThrough(symmetry: Symmetry, { recipe, engine }: Tables, goal: Board): View {
  const { groups, size } = recipe;
  // Under either rule, a move changes the colour of a tile's square.
  const darkCells = size === 4 ? 0xa5a5 : 0x155;
  const sources = symmetry.map((_, cell) => symmetry.indexOf(cell));
  const homeOf = goal.map((_, tile) => symmetry[goal.indexOf(tile)]);
  const groupOf = homeOf.map((home) => groups.findIndex((homes) => homes.includes(home)));
  const digitOf = homeOf.map((home, tile) => groups[groupOf[tile]]?.indexOf(home) ?? 0);
  const homeCells = groups.map(maskOf);

  function read(state: State, group: number): number {
    let cells = 0;
    let order = 0;
    let earlier = 0;
    let blank = 0;
    for (let cell = 0; cell < sources.length; cell++) {
      const tile = tileAt(state, sources[cell]);
      if (tile === 0) blank = cell;
      if (groupOf[tile] !== group) continue;
      cells |= 1 << cell;
      order += orderTerm(digitOf[tile], earlier);
      earlier |= 1 << digitOf[tile];
    }
    const parity = countCells((cells ^ homeCells[group]) & darkCells) & 1;
    return engine.withPhase((cells << 16) | (order << 2) | parity, blank, group);
  }

  function estimate(state: State): number {
    const blank = symmetry[blankOf(state)];
    return groups.reduce((sum, _, group) => sum + engine.wholeValue(read(state, group), blank, group), 0);
  }

  return { symmetry, groupOf, read, estimate };
}
