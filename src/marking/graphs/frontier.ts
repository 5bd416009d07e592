// The rules of order. A frontier follows any search from its expansions alone, and says which may come next.
import type { GraphWorld, Successor } from "../harness/world";
import type { GraphTask } from "../tasks";

/** What each search must take the least of. */
export const MEASURES = { dfs: undefined, bfs: "depth", ucs: "g", astar: "f" } as const;

interface Reached {
  /** The best way to it through the states expanded so far: in steps for `bfs`, and else in cost. */
  g: number;
  parent?: string;
  /** The expansions that first and last generated it, counted from 1. */
  readonly first: number;
  last: number;
}

export class Frontier {
  readonly expanded = new Set<string>();
  private readonly nodes: Map<string, GraphWorld["nodes"][number]>;
  private readonly reached = new Map<string, Reached>();

  constructor(
    private readonly task: GraphTask,
    private readonly world: GraphWorld,
  ) {
    this.nodes = new Map(world.nodes.map((node) => [node[0], node]));
    this.reached.set(world.start, { g: 0, first: 0, last: 0 });
  }

  successorsOf(state: string): readonly Successor[] {
    return this.nodes.get(state)?.[2] ?? [];
  }

  isGoal(state: string): boolean {
    return this.world.goals.includes(state);
  }

  /** Those that were generated and not expanded, the oldest first. */
  get waiting(): string[] {
    return [...this.reached.keys()].filter((state) => !this.expanded.has(state));
  }

  /** A state's depth, g or f, as the task has it. */
  rankOf(state: string): number {
    const estimate = this.task === "astar" ? (this.nodes.get(state)?.[1] ?? 0) : 0;
    return (this.reached.get(state)?.g ?? Infinity) + estimate;
  }

  /** "A (f = 5)". */
  describe(state: string): string {
    const measure = MEASURES[this.task];
    return measure ? `${state} (${measure === "depth" ? measure : `${measure} =`} ${this.rankOf(state)})` : state;
  }

  wayTo(state: string): string[] {
    const way: string[] = [];
    for (let at: string | undefined = state; at !== undefined; at = this.reached.get(at)?.parent) way.push(at);
    return way.reverse();
  }

  expand(state: string): void {
    this.expanded.add(state);
    const now = this.expanded.size;
    const g = this.reached.get(state)?.g ?? 0;
    for (const [child, cost] of this.successorsOf(state)) {
      if (this.expanded.has(child) || child === this.world.start) continue;
      const known = this.reached.get(child) ?? { g: Infinity, first: now, last: now };
      const through = g + (this.task === "bfs" ? 1 : cost);
      if (through < known.g || this.task === "dfs") Object.assign(known, { g: through, parent: state });
      known.last = now;
      this.reached.set(child, known);
    }
  }

  /** The state that a sound search may take next. Of equals it is the oldest. */
  get next(): string | undefined {
    const order = (state: string): number => (this.task === "dfs" ? -this.at(state).last : this.rankOf(state));
    return this.waiting.reduce<string | undefined>(
      (best, state) => (best === undefined || order(state) < order(best) ? state : best),
      undefined,
    );
  }

  /** Why this state may not be expanded now, if it may not. */
  objectionTo(state: string): string | undefined {
    if (this.expanded.has(state)) return `expanded ${state} a second time.`;
    if (!this.reached.has(state)) return `expanded ${state}, which no expansion had generated.`;
    if (this.task === "dfs") return this.objectionInDepth(state);
    const next = this.next ?? state;
    if (this.rankOf(next) >= this.rankOf(state)) return undefined;
    const rival = `${this.isGoal(next) ? "the goal " : ""}${this.describe(next)}`;
    return `expanded ${this.describe(state)} while ${rival} was waiting.`;
  }

  /**
   * A state that is generated twice may wait under either parent. So it is in turn unless some other state first
   * appeared after its last parent did. A goal can be taken without being expanded, and so holds nothing up.
   */
  private objectionInDepth(state: string): string | undefined {
    const { last, parent } = this.at(state);
    const deeper = this.waiting.findLast((other) => this.at(other).first > last && !this.isGoal(other));
    if (deeper === undefined) return undefined;
    return `went back to ${state}, a child of ${parent}, while ${deeper} was waiting under ${this.at(deeper).parent}, which it had expanded later.`;
  }

  private at(state: string): Reached {
    return this.reached.get(state) as Reached;
  }
}

export interface SoundRun {
  readonly steps: readonly string[];
  readonly path: readonly string[] | null;
}

/** A sound search that begins with the given expansions, and so breaks ties as they did. */
export function soundRun(task: GraphTask, world: GraphWorld, begun: readonly string[] = []): SoundRun {
  const frontier = new Frontier(task, world);
  for (let at = 0; ; at++) {
    const state = begun[at] ?? frontier.next;
    if (state === undefined || frontier.isGoal(state))
      return { steps: [...frontier.expanded], path: state === undefined ? null : frontier.wayTo(state) };
    frontier.expand(state);
  }
}
