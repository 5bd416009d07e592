// A search of a maze, recorded so that any step can be drawn in one pass over typed arrays.
import { NONE } from "../../search/nodes";
import type { State } from "../../search/problem";
import type { Fate, Observer } from "../../search/trace";
import { DISTANCES } from "./distances";
import type { Maze } from "./maze";
import type { MazeRun } from "./run";
import { heuristicOf, type MazeSetup } from "./setup";

/** The step at which a node leaves the frontier, if it never does. */
const NEVER = 2 ** 31 - 1;

/** A search that goes in passes starts afresh in each. Any other has one. */
export interface Pass {
  readonly step: number;
  readonly root: number;
  readonly bound?: number;
}

/** A column for each fact about the nodes, which are in the order of their making. */
interface Columns<Whole, Amount> {
  readonly cells: Whole;
  readonly parents: Whole;
  readonly g: Amount;
  readonly h: Amount;
  /** The steps at which each node joins the frontier and leaves it. The second is negated if it leaves without a turn. */
  readonly joins: Whole;
  readonly leaves: Whole;
  /** For each step, the node that it takes. */
  readonly steps: Whole;
}

export interface MazeTrace extends Columns<Int32Array, Float32Array>, Omit<MazeRun, "path"> {
  readonly width: number;
  readonly height: number;
  readonly setup: MazeSetup;
  readonly passes: readonly Pass[];
  /** The last node of each cell, and for each node the one before it on its cell, or `NONE`. */
  readonly lastNodes: Int32Array;
  readonly twins: Int32Array;
  readonly highestG: number;
  readonly path?: Int32Array;
}

export class MazeRecorder implements Observer {
  private readonly columns: Columns<number[], number[]> = {
    cells: [],
    parents: [],
    g: [],
    h: [],
    joins: [],
    leaves: [],
    steps: [],
  };
  private readonly passes: Pass[] = [];
  /** Our node for each of the search's own. */
  private readonly traced: number[] = [];
  private readonly isBackward: boolean[] = [];

  constructor(
    private readonly maze: Maze,
    private readonly setup: MazeSetup,
  ) {}

  start(state: State, h: number, bound?: number, root = 0): void {
    const { steps, cells } = this.columns;
    this.passes.push({ step: steps.length, root: cells.length, bound });
    steps.push(cells.length);
    this.add(root, state[0], NONE, 0, h, false);
  }

  startBack(node: number, state: State): void {
    this.add(node, state[0], NONE, 0, 0, true);
  }

  visit(_: "expand" | "goal", node: number): void {
    const { steps, leaves } = this.columns;
    const taken = this.traced[node];
    leaves[taken] = Math.min(leaves[taken], steps.length);
    steps.push(taken);
  }

  pass(reason: "limit" | "stale", node: number): void {
    if (reason === "limit") this.visit("expand", node);
  }

  drop(nodes: readonly number[]): void {
    const { steps, leaves } = this.columns;
    for (const node of nodes) leaves[this.traced[node]] = 1 - steps.length;
  }

  child(node: number, state: State, _: number, __: Fate, ___: number, h = 0): void {
    if (node === NONE) return;
    const { steps, cells, g } = this.columns;
    const { width, cells: costs } = this.maze;
    const parent = steps[steps.length - 1];
    const [from, to, isBackward] = [cells[parent], state[0], this.isBackward[parent]];
    const across = Math.abs((from % width) - (to % width));
    const down = Math.abs(Math.floor(from / width) - Math.floor(to / width));
    const length = DISTANCES[heuristicOf({ moves: this.setup.moves })](across, down);
    this.add(node, to, parent, g[parent] + length * costs[isBackward ? from : to], h, isBackward);
  }

  finish({ path, ...run }: MazeRun): MazeTrace {
    const { cells, parents, g, h, joins, leaves, steps } = this.columns;
    const { width, height } = this.maze;
    const lastNodes = new Int32Array(width * height).fill(NONE);
    const twins = new Int32Array(cells.length);
    cells.forEach((cell, node) => {
      twins[node] = lastNodes[cell];
      lastNodes[cell] = node;
    });
    return {
      ...run,
      lastNodes,
      twins,
      width,
      height,
      setup: this.setup,
      passes: this.passes,
      highestG: g.reduce((most, each) => Math.max(most, each)),
      path: path && new Int32Array(path()),
      cells: new Int32Array(cells),
      parents: new Int32Array(parents),
      g: new Float32Array(g),
      h: new Float32Array(h),
      joins: new Int32Array(joins),
      leaves: new Int32Array(leaves),
      steps: new Int32Array(steps),
    };
  }

  private add(node: number, cell: number, parent: number, g: number, h: number, isBackward: boolean): void {
    const { columns } = this;
    this.traced[node] = columns.cells.push(cell) - 1;
    columns.parents.push(parent);
    columns.g.push(g);
    columns.h.push(h);
    columns.joins.push(columns.steps.length - 1);
    columns.leaves.push(NEVER);
    this.isBackward.push(isBackward);
  }
}
