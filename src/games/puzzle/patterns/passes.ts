// Sets the engine's passes up, and reads their results. layout.ts describes the memory.

import { range } from "../../../common/range";
import type { Counts } from "../../../search/budget";
import type { Board } from "../board";
import { pack } from "../problem";
import { type Move, moveGraph } from "../rules";
import type { Engine } from "./engine";
import {
  BOARD,
  DEPTH,
  EXHAUSTED,
  EXPANDED,
  LEVELS,
  MAX_VIEWS,
  MOVE,
  NODE_SIZE,
  NODES,
  READINGS,
  SLACKS,
  SOLVED,
  STACK,
  STARTS,
  VIEW_SIZE,
  VIEWS,
} from "./layout";
import type { Tables } from "./tables";
import { bestViews, type Patterns } from "./views";

export const NODES_PER_SLICE = 50_000;

/** An engine holds one search at a time. When searches take turns, each keeps a copy while it waits. */
const residents = new WeakMap<Engine, Passes>();

/** The depth-first passes of one search, each with a higher bound than the last. */
export class Passes {
  readonly tables: Tables;
  bound: number;
  private readonly estimates: readonly number[];
  private saved?: Uint8Array;

  constructor({ tables, distinct }: Patterns, board: Board, atLeast: number) {
    const state = pack(board);
    const best = bestViews(distinct, state, MAX_VIEWS);
    // The engine always works on four views, so fewer are repeated.
    const views = range(MAX_VIEWS).map((at) => best[at % best.length]);
    this.tables = tables;
    this.estimates = views.map((view) => view.estimate(state));
    this.bound = Math.max(atLeast, this.estimates[0]);

    const { bytes, words, spreadViews } = tables.engine;
    this.moveIn();
    views.forEach(({ symmetry, groupOf, read }, view) => {
      bytes.set(symmetry, VIEWS + view * VIEW_SIZE);
      bytes.set(groupOf, VIEWS + view * VIEW_SIZE + 16);
      for (const group of tables.recipe.groups.keys())
        words[(STACK + READINGS) / 4 + group * MAX_VIEWS + view] = read(state, group);
    });
    spreadViews();
    words.set(state, (STACK + BOARD) / 4);
    words[(STACK + MOVE) / 4] = words[STARTS / 4 + board.indexOf(0)];
    this.begin();
  }

  /** Searches about `quota` nodes more, and adds its work to `counts`. Returns the solution's moves once it has them. */
  advance(quota: number, counts: Counts): number[] | undefined {
    const { engine } = this.tables;
    if (residents.get(engine) !== this) this.moveIn();
    const ending = engine.advance(this.bound, quota);
    counts.nodes += engine.words[NODES / 4];
    counts.expanded += engine.words[EXPANDED / 4];
    counts.bytes = Math.max(counts.bytes, this.end() - STACK);
    counts.stored = counts.bytes / NODE_SIZE;
    if (ending === EXHAUSTED) {
      // Each move changes the blank's square colour, so all solutions share one parity and the bound can rise by two.
      this.bound += 2;
      this.begin();
    }
    if (ending !== SOLVED) return undefined;
    residents.delete(engine);
    return this.movesMade();
  }

  /** Expands the one node of the deepest level, and keeps no child but that with the blank on `cell`. */
  stepOnlyTo(cell: number, counts: Counts): void {
    const { bound } = this;
    this.advance(1, counts);
    if (this.bound > bound) return;
    const { words } = this.tables.engine;
    const level = LEVELS / 4 + words[DEPTH / 4] * 2;
    const end = words[level + 1];
    let child = words[level];
    while (child < end && (words[(child + MOVE) / 4] & 15) !== cell) child += NODE_SIZE;
    words.set([child, Math.min(end, child + NODE_SIZE)], level);
  }

  private moveIn(): void {
    const { engine } = this.tables;
    const resident = residents.get(engine);
    if (resident) resident.saved = engine.bytes.slice(0, resident.end());
    residents.set(engine, this);
    if (!this.saved) return;
    engine.bytes.set(this.saved);
    engine.spreadViews();
  }

  /** Where the deepest level ends. */
  private end(): number {
    const { words } = this.tables.engine;
    return words[LEVELS / 4 + words[DEPTH / 4] * 2 + 1];
  }

  private begin(): void {
    const { bytes, words } = this.tables.engine;
    bytes.set(
      this.estimates.map((estimate) => this.bound - estimate),
      STACK + SLACKS,
    );
    words.set([STACK, STACK + NODE_SIZE], LEVELS / 4);
    words[DEPTH / 4] = 0;
  }

  private movesMade(): number[] {
    const { recipe, engine } = this.tables;
    const graph = moveGraph(recipe.rule, recipe.size);
    const moves: number[] = [];
    let node = engine.words[LEVELS / 4 + this.bound * 2];
    for (let depth = this.bound; depth > 0; depth--) {
      const move = engine.words[(node + MOVE) / 4];
      const made = graph[(move >> 4) & 15].find(({ to }) => to === (move & 15)) as Move;
      moves.push(made.letter.charCodeAt(0));
      node = engine.parentOf(node, depth);
    }
    return moves.reverse();
  }
}
