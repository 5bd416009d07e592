import { NONE } from "../../search/nodes";
import type { State } from "../../search/problem";
import type { Fate, Observer } from "../../search/trace";
import { TRACED_ENTRIES, TRACED_STEPS } from "./limits";
import type { Network } from "./network";

/** A node of the search tree. Many may have one name. */
export interface SearchNode {
  readonly name: string;
  /** `NONE` at a root, as is `edge`, the index of the graph's edge that led here. */
  readonly parent: number;
  readonly edge: number;
  readonly depth: number;
  readonly g: number;
  readonly h: number;
  readonly f: number;
  readonly fate: Fate;
  /** The node that it duplicates or replaces, or `NONE`. */
  readonly twin: number;
  /** It was reached from a goal, and its g is the cost from it to there. */
  readonly isBack?: boolean;
}

/** The two nodes at which the sides of a search from both ends have met most cheaply. */
export interface Meeting {
  readonly forward: number;
  readonly backward: number;
  readonly cost: number;
}

export interface Step {
  /** At `limit` the node is too deep to have children. At `skip` a twin of it has been expanded. */
  readonly kind: "start" | "expand" | "limit" | "skip" | "goal";
  readonly node: number;
  /** After this step the search tree is the nodes from `root` up to `end`. Each pass has a root of its own. */
  readonly root: number;
  end: number;
  /** The pass's limit on depth, or on f in IDA*. */
  readonly bound?: number;
  /** The nodes that wait after this step, the next one first. */
  frontier: number[];
  /** Those that a beam or a climber gave up at the end of this step. */
  dropped?: number[];
  meeting?: Meeting;
}

export interface GraphTrace {
  readonly nodes: SearchNode[];
  readonly steps: Step[];
  /** False if the search went on past the recorded steps. */
  isComplete: boolean;
}

/** Notes every node that is taken, and whole steps for as long as there is room. */
export class GraphRecorder implements Observer {
  readonly trace: GraphTrace = { nodes: [], steps: [], isComplete: true };
  readonly expanded: string[] = [];
  /** Whether the last pass left a node unexpanded at its depth limit. */
  wasCutOff = false;
  /** Whether a node was given up without its turn. */
  hasDropped = false;
  /** By the search's node numbers: the graph's node, g as the search has it, and the place in the trace. */
  private readonly states: number[] = [];
  private readonly costs: number[] = [];
  private readonly traced: number[] = [];
  private readonly replaced = new Set<number>();
  private current = 0;
  private entries = 0;

  constructor(
    private readonly network: Network,
    private readonly boundsF: boolean,
    private readonly room = TRACED_STEPS,
  ) {}

  start(state: State, _h: number, bound?: number): void {
    this.states[0] = state[0];
    this.wasCutOff = false;
    if (!this.hasRoom()) return;
    const root = this.add(0, state[0], 0, { parent: NONE, edge: NONE, depth: 0, fate: "queued", twin: NONE });
    const shown = bound !== undefined && this.boundsF ? bound / this.network.scale : bound;
    this.trace.steps.push({ kind: "start", node: root, root, end: root + 1, bound: shown, frontier: [] });
  }

  startBack(node: number, state: State): void {
    this.states[node] = state[0];
    if (!this.trace.isComplete) return;
    const place = { parent: NONE, edge: NONE, depth: 0, fate: "queued", twin: NONE, isBack: true } as const;
    this.trace.steps[0].end = this.add(node, state[0], 0, place) + 1;
  }

  meet(forward: number, backward: number, cost: number): void {
    const { steps, isComplete } = this.trace;
    const meeting = { forward: this.traced[forward], backward: this.traced[backward], cost: cost / this.network.scale };
    if (isComplete) steps[steps.length - 1].meeting = meeting;
  }

  drop(nodes: readonly number[]): void {
    const { steps, isComplete } = this.trace;
    this.hasDropped = true;
    if (isComplete) steps[steps.length - 1].dropped = nodes.map((node) => this.traced[node]);
  }

  visit(kind: Step["kind"], node: number): void {
    if (kind === "expand" || kind === "limit") this.expanded.push(this.network.names[this.states[node]]);
    if (!this.hasRoom()) return;
    const { steps } = this.trace;
    const last = steps[steps.length - 1];
    this.current = node;
    const frontier = kind === "goal" ? last.frontier.filter((other) => other !== this.traced[node]) : [];
    steps.push({ ...last, kind, node: this.traced[node], frontier, dropped: undefined });
  }

  pass(reason: "limit" | "stale", node: number): void {
    if (reason === "limit") this.wasCutOff = true;
    if (!this.replaced.has(this.traced[node]) || reason === "limit")
      this.visit(reason === "limit" ? "limit" : "skip", node);
  }

  child(node: number, state: State, move: number, fate: Fate, twinNode: number): void {
    if (node !== NONE) this.states[node] = state[0];
    const { nodes, steps, isComplete } = this.trace;
    if (!isComplete) return;
    const step = steps[steps.length - 1];
    const { cost, edge } = this.network.arcs[move];
    const twin = twinNode === NONE ? NONE : this.traced[twinNode];
    if (fate === "shortcut") this.replaced.add(twin);
    const { depth, isBack } = nodes[step.node];
    const place = { parent: step.node, edge, depth: depth + 1, fate, twin, isBack };
    step.end = this.add(node, state[0], this.costs[this.current] + cost, place) + 1;
  }

  settle(waiting: () => number[]): void {
    const { steps, isComplete } = this.trace;
    // A replaced node leaves the frontier without a step, so the last one may be settled already.
    if (!isComplete || steps[steps.length - 1].frontier.length > 0) return;
    const all = waiting();
    this.entries += all.length;
    steps[steps.length - 1].frontier = all.map((node) => this.traced[node]).filter((node) => !this.replaced.has(node));
  }

  private add(node: number, state: number, g: number, place: Omit<SearchNode, "name" | "g" | "h" | "f">): number {
    const { names, estimates, scale } = this.network;
    const { nodes } = this.trace;
    const h = estimates[state];
    if (node !== NONE) {
      this.traced[node] = nodes.length;
      this.costs[node] = g;
    }
    this.entries++;
    return nodes.push({ name: names[state], g: g / scale, h: h / scale, f: (g + h) / scale, ...place }) - 1;
  }

  private hasRoom(): boolean {
    if (this.trace.steps.length >= this.room || this.entries >= TRACED_ENTRIES) this.trace.isComplete = false;
    return this.trace.isComplete;
  }
}

/** The nodes from the root down to this one. */
export function pathTo({ nodes }: GraphTrace, node: number): number[] {
  const path: number[] = [];
  for (let at = node; at !== NONE; at = nodes[at].parent) path.push(at);
  return path.reverse();
}

/** The nodes on the way to a step's node. Where two sides have met for good, it goes on to the goal. */
export function wayAt(trace: GraphTrace, step: number): number[] {
  const { kind, node, meeting } = trace.steps[step];
  return [...pathTo(trace, node), ...(kind === "goal" && meeting ? pathTo(trace, meeting.backward).reverse() : [])];
}

/** The nodes that a step generated. */
export function childrenAt({ nodes, steps }: GraphTrace, step: number): SearchNode[] {
  return steps[step].kind === "expand" ? nodes.slice(steps[step - 1].end, steps[step].end) : [];
}

/** The names that have had their turn in this pass, once a step is done. */
export function expandedAt({ nodes, steps }: GraphTrace, step: number): Set<string> {
  const names = new Set<string>();
  for (let past = step; steps[past].kind !== "start"; past--) {
    if (steps[past].kind !== "goal") names.add(nodes[steps[past].node].name);
  }
  return names;
}
