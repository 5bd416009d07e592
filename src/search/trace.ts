import { NONE } from "./nodes";
import type { State } from "./problem";
import { rank, type Strategy } from "./strategy";

/** What became of a generated node. A `shortcut` is queued in place of a costlier node for the same state. */
export type Fate = "queued" | "shortcut" | "duplicate" | "over-bound";

export interface TracedNode {
  readonly parent: number;
  readonly move: number;
  readonly state: readonly number[];
  readonly g: number;
  readonly h: number;
  readonly fate: Fate;
  /** The earlier node with the same state, or `NONE`. */
  readonly twin: number;
}

export interface TracedStep {
  readonly kind: "start" | "expand" | "goal";
  readonly node: number;
  /** After this step the tree is the nodes from `root` up to `end`. Each pass of IDA* has a root of its own. */
  readonly root: number;
  end: number;
  readonly bound?: number;
}

export interface Trace {
  readonly nodes: TracedNode[];
  readonly steps: TracedStep[];
  /** False if the search went on past the recorded steps. */
  isComplete: boolean;
}

/** Told of all that a search does, in the search's own node numbers, which a depth-first pass reuses. */
export interface Observer {
  /** Begins a pass. Its root is node 0 unless one is given, and `bound` is its limit on depth or on f. */
  start(state: State, h: number, bound?: number, root?: number): void;
  visit(kind: "expand" | "goal", node: number): void;
  /** A child of the node last visited. `node` is `NONE` if it was not kept; a duplicate has its twin's h. */
  child(node: number, state: State, move: number, fate: Fate, twin: number, h?: number): void;
  /** A node leaves the frontier and gets no children: it is at the depth limit, or a twin has taken its turn. */
  pass?(reason: "limit" | "stale", node: number): void;
  /** Nodes leave the frontier without a turn, as a beam has no room for them or a climber passes them by. */
  drop?(nodes: readonly number[]): void;
  /** In a search from both ends: a goal, as one more root. Its descendants' moves lead towards it. */
  startBack?(node: number, state: State): void;
  /** The two sides have reached one state, by the cheapest way so far. */
  meet?(forward: number, backward: number, cost: number): void;
  /** Ends a step. `waiting` lists the frontier in order, and is only lent. */
  settle?(waiting: () => number[]): void;
}

/** Records whole steps of a problem without costs, until it holds `limit` nodes. */
export class Recorder implements Observer {
  readonly trace: Trace = { nodes: [], steps: [], isComplete: true };
  private readonly traced: number[] = [];

  constructor(private readonly limit: number) {}

  start(state: State, h: number, bound?: number): void {
    if (!this.hasRoom()) return;
    const root = this.trace.nodes.length;
    this.traced[0] = root;
    this.trace.nodes.push({ parent: NONE, move: 0, state: [...state], g: 0, h, fate: "queued", twin: NONE });
    this.trace.steps.push({ kind: "start", node: root, root, end: root + 1, bound });
  }

  visit(kind: "expand" | "goal", node: number): void {
    if (!this.hasRoom()) return;
    const { steps } = this.trace;
    steps.push({ ...steps[steps.length - 1], kind, node: this.traced[node] });
  }

  child(node: number, state: State, move: number, fate: Fate, twinNode: number, h?: number): void {
    const { nodes, steps, isComplete } = this.trace;
    if (!isComplete) return;
    const step = steps[steps.length - 1];
    const twin = twinNode === NONE ? NONE : this.traced[twinNode];
    if (node !== NONE) this.traced[node] = nodes.length;
    const g = nodes[step.node].g + 1;
    step.end = nodes.push({ parent: step.node, move, state: [...state], g, h: h ?? nodes[twin].h, fate, twin });
  }

  private hasRoom(): boolean {
    if (this.trace.nodes.length >= this.limit) this.trace.isComplete = false;
    return this.trace.isComplete;
  }
}

/** The nodes that wait after a step, in the order in which they would be expanded. */
export function frontierAt({ nodes, steps }: Trace, step: number, strategy: Strategy): number[] {
  const { root, end } = steps[step];
  const waiting = new Set<number>();
  for (let node = root; node < end; node++) {
    const { fate, twin } = nodes[node];
    if (fate === "queued" || fate === "shortcut") waiting.add(node);
    if (fate === "shortcut") waiting.delete(twin);
  }
  for (let past = step; steps[past].kind !== "start"; past--) waiting.delete(steps[past].node);
  const rankOf = (node: number): number => rank(strategy, nodes[node].g, nodes[node].h);
  const tieOf = (node: number): number => (strategy.algorithm === "idastar" ? 0 : nodes[node].h);
  return [...waiting].sort((a, b) => rankOf(a) - rankOf(b) || tieOf(a) - tieOf(b) || a - b);
}
