// Jump point search on one maze. `wasm/engine.ts` has the algorithm.
import { instantiate } from "../../../common/wasm";
import { type Counts, newCounts } from "../../../search/budget";
import type { Job } from "../../../search/job";
import { NONE } from "../../../search/nodes";
import type { Observer } from "../../../search/trace";
import { DIAGONAL, type Estimate, estimateFor, type HeuristicName } from "../distances";
import { type Ends, type Maze, pointOf } from "../maze";
import { heuristicOf, type MazeSetup } from "../setup";
import { EXHAUSTED, JUMP_BYTES, NODE_BYTES, OPEN_PLACES, SOLVED } from "./layout";
import { WASM } from "./wasmBytes";

interface Engine {
  prepare(width: number, height: number): void;
  configure(moves: number, diagonalCost: number, shorterSideCounts: number, weightOfH: number): void;
  clearGoals(): void;
  addGoal(x: number, y: number): void;
  begin(x: number, y: number): void;
  advance(most: number): number;
  lastTaken(): number;
  parentOf(place: number): number;
  reachedAt(index: number): number;
  expandedSoFar(): number;
  generatedSoFar(): number;
}

const EXPANSIONS_PER_SLICE = 8192;
/** As `distanceToGoal` takes them. */
const SHORTER_SIDE: Readonly<Record<HeuristicName, number>> = {
  manhattan: 1,
  octile: DIAGONAL - 1,
  chebyshev: 0,
  euclidean: -1,
};

export interface Jumped {
  readonly outcome: "solved" | "unreachable" | "out-of-nodes";
  readonly counts: Counts;
  /** The start, the jump points on the way, and the goal. */
  readonly points?: number[];
}

/** It keeps its memory from one query to the next, and so runs one at a time. An observer's nodes are places. */
export class JumpSearch {
  private readonly engine: Engine;
  private readonly stride: number;

  constructor(
    private readonly maze: Maze,
    private readonly setup: MazeSetup,
  ) {
    const { width, height, cells } = maze;
    this.stride = width + 2;
    // The two places more are for the engine's aligning of its lists.
    const places = this.stride * (height + 2) + 2;
    const { exports, buffer } = instantiate<Engine>(WASM, OPEN_PLACES + places * (1 + JUMP_BYTES + NODE_BYTES));
    const open = new Uint8Array(buffer, OPEN_PLACES);
    for (let y = 0; y < height; y++) open.set(cells.subarray(y * width, (y + 1) * width), (y + 1) * this.stride + 1);
    this.engine = exports;
    exports.prepare(width, height);
    exports.configure(setup.moves, DIAGONAL, SHORTER_SIDE[heuristicOf(setup)], setup.weight ?? 1);
  }

  *search({ start, goals }: Ends, maxNodes = Infinity, observer?: Observer): Job<Counts, Jumped> {
    const { engine, maze } = this;
    engine.clearGoals();
    for (const goal of goals) engine.addGoal((goal % maze.width) + 1, Math.floor(goal / maze.width) + 1);
    const [x, y] = pointOf(maze, start);
    engine.begin(x + 1, y + 1);
    const estimate = estimateFor(maze, goals, heuristicOf(this.setup));
    observer?.start(Int32Array.of(start), estimate(x, y), undefined, engine.reachedAt(0));
    const atOnce = observer || maxNodes < Infinity ? 1 : EXPANSIONS_PER_SLICE;
    for (;;) {
      const state = engine.advance(atOnce);
      const counts = { ...newCounts(), expanded: engine.expandedSoFar(), nodes: engine.generatedSoFar() };
      if (state === EXHAUSTED) return { outcome: "unreachable", counts };
      if (state === SOLVED) {
        observer?.visit("goal", engine.lastTaken());
        return { outcome: "solved", counts, points: this.pointsTo(engine.lastTaken()) };
      }
      if (observer) this.tell(observer, estimate);
      if (counts.nodes >= maxNodes) return { outcome: "out-of-nodes", counts };
      if (counts.expanded % EXPANSIONS_PER_SLICE === 0) yield counts;
    }
  }

  /** Of the last expansion. A jump is no one move, so each is told as move 0. */
  private tell(observer: Observer, estimate: Estimate): void {
    observer.visit("expand", this.engine.lastTaken());
    for (let index = 0; this.engine.reachedAt(index) !== 0; index++) {
      const entry = this.engine.reachedAt(index);
      const [place, cell] = [Math.abs(entry), this.cellAt(Math.abs(entry))];
      const h = estimate(...pointOf(this.maze, cell));
      observer.child(place, Int32Array.of(cell), 0, entry < 0 ? "shortcut" : "queued", entry < 0 ? place : NONE, h);
    }
  }

  private cellAt(place: number): number {
    return place - 2 * Math.floor(place / this.stride) - this.stride + 1;
  }

  private pointsTo(goal: number): number[] {
    const points: number[] = [];
    for (let place = goal; place !== 0; place = this.engine.parentOf(place)) points.push(this.cellAt(place));
    return points.reverse();
  }
}
