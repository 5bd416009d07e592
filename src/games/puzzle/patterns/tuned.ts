// IDA* for the puzzle alone. It finds the same lengths as the plain searches, which the tests hold it against.
import { type Budget, type Counts, newCounts, type SearchResult } from "../../../search/budget";
import type { Job } from "../../../search/job";
import type { Board } from "../board";
import { pack } from "../problem";
import { advance, FRAME, LINKS, MEMORY_SIZE, type Pass, READINGS, SLOTS, STACK } from "./innerLoop";
import type { Tables } from "./tables";
import { bestViews, type Patterns, type View } from "./views";

const NODES_PER_SLICE = 100_000;

/** `board` must be solvable. `atLeast` is a length that an earlier search has already proven necessary. */
export function* tunedSearch(
  patterns: Patterns,
  board: Board,
  budget: Budget = {},
  atLeast = 0,
): Job<Counts, SearchResult> {
  const { tables } = patterns;
  const best = bestViews(patterns, pack(board));
  const views = best.length > 1 ? best : [best[0], best[0]];
  const estimates = views.map((view) => view.estimate(pack(board)));
  if (estimates[0] === 0) return { ...newCounts(), outcome: "solved", moves: [] };

  const pass: Pass = {
    memory: loadMemory(tables, views, board),
    hasThirdView: views.length > 2,
    top: STACK,
    cursor: 0,
    blank: board.indexOf(0),
    slack: 0,
    left: 0,
    nodes: 1,
    expanded: 0,
  };
  const counts = (bound: number): Counts => {
    const { nodes, expanded } = pass;
    return { nodes, expanded, stored: bound + 1, bytes: (STACK + bound * FRAME) * 4, bound };
  };

  // Each move changes the blank's square colour, so all solutions share one parity and the bound can rise by two.
  for (let bound = estimates[0]; ; bound += 2) {
    if (bound < atLeast) continue;
    pass.cursor = tables.pruning.starts[pass.blank];
    pass.left = bound;
    pass.slack = estimates.reduce((slack, estimate, view) => slack | ((128 + bound - estimate) << (8 * view)), 0);
    for (;;) {
      const quota = Math.min(NODES_PER_SLICE, (budget.nodes ?? Infinity) - pass.nodes);
      if (quota <= 0) return { ...counts(bound), outcome: "out-of-nodes" };
      if (budget.isOutOfTime?.()) return { ...counts(bound), outcome: "out-of-time" };
      const ending = advance(tables, pass, quota | 0);
      if (ending === "solved") return { ...counts(bound), outcome: "solved", moves: movesMade(tables, pass) };
      yield counts(bound);
      if (ending === "exhausted") break;
    }
  }
}

function loadMemory(
  { groups, graph, transitions: { links } }: Tables,
  views: readonly View[],
  board: Board,
): Int32Array {
  const memory = new Int32Array(MEMORY_SIZE);
  memory.set(board);
  views.forEach(({ groupOf, symmetry, read }, view) => {
    const slotOf = (group: number): number => READINGS + (view * 3 + group) * 2;
    for (const [tile, group] of groupOf.entries()) memory[SLOTS + tile * 4 + view] = slotOf(group);
    for (const [group, { table }] of groups.entries()) memory.set([read(pack(board), group), table], slotOf(group));
    for (const [from, moves] of graph.entries()) {
      for (const { to } of moves) {
        memory[LINKS + links[from * 16 + to] * 2 + view] = links[symmetry[from] * 16 + symmetry[to]];
      }
    }
  });
  return memory;
}

function movesMade({ graph, pruning }: Tables, { memory, top }: Pass): number[] {
  const moves: number[] = [];
  for (let frame = STACK; frame < top; frame += FRAME) {
    const cell = pruning.moves[memory[frame] - 1] & 15;
    for (const { letter, to } of graph[memory[frame + 1]]) if (to === cell) moves.push(letter.charCodeAt(0));
  }
  return moves;
}
