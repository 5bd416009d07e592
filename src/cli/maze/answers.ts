// One thread's share of a scenario. Each takes the next few queries that no other has, until none is left.
import { type Maze, pointOf } from "../../games/mazes/maze";
import type { Scenario } from "../../games/mazes/reader/scenario";
import { createPathfinder, type MazeRun } from "../../games/mazes/run";
import type { MazeSetup } from "../../games/mazes/setup";
import { finish } from "../../search/job";

export interface Printing {
  readonly json?: boolean;
  readonly paths?: boolean;
}

export interface Work {
  readonly maze: Maze;
  readonly scenario: Scenario;
  readonly setup: MazeSetup;
  readonly maxNodes?: number;
  readonly printing: Printing;
  /** One number, which all threads share: how many queries have been taken. */
  readonly taken: Int32Array;
}

export interface Answers {
  readonly first: number;
  readonly count: number;
  readonly text: string;
  /** How many cost what the scenario says, and how many ran out of nodes. */
  readonly agreed: number;
  readonly stopped: number;
}

/** A message between threads costs about as much as a query by jumps. */
const QUERIES_BY_JUMPS = 16;

export const HEADING = `${"From".padEnd(11)}${"To".padEnd(11)}${"Cost".padStart(12)}${"Published".padStart(12)}${"Expanded".padStart(10)}\n`;

export function* answersTo({ maze, scenario, setup, maxNodes, printing, taken }: Work): Generator<Answers> {
  const { starts, goals, lengths } = scenario;
  const find = createPathfinder(maze, setup, maxNodes);
  const atOnce = setup.algorithm === "jps" ? QUERIES_BY_JUMPS : 1;
  for (let first = Atomics.add(taken, 0, atOnce); first < starts.length; first = Atomics.add(taken, 0, atOnce)) {
    const answers = { first, count: Math.min(atOnce, starts.length - first), text: "", agreed: 0, stopped: 0 };
    for (let at = first; at < first + answers.count; at++) {
      const run = finish(find({ start: starts[at], goals: [goals[at]] }));
      answers.text += printing.json ? makeJson(maze, run, printing) : makeRow(at, run);
      if (run.cost !== null && agrees(run.cost, lengths[at])) answers.agreed++;
      if (run.outcome === "out-of-nodes") answers.stopped++;
    }
    yield answers;
  }

  function makeRow(at: number, { outcome, cost, expanded, path }: MazeRun): string {
    const ends = [starts[at], goals[at]].map((cell) => String(pointOf(maze, cell)).padEnd(11));
    const costs = [cost?.toFixed(3) ?? outcome, lengths[at].toFixed(3)].map((each) => each.padStart(12));
    const way = printing.paths && path ? `  ${makePath(maze, path())}` : "";
    return `${ends.join("")}${costs.join("")}${String(expanded).padStart(10)}${way}\n`;
  }
}

/** Scenarios give as little as two decimals, or six digits. */
function agrees(cost: number, published: number): boolean {
  return Math.abs(cost - published) <= 0.005 + 1e-5 * published;
}

export function makePath(maze: Maze, path: readonly number[]): string {
  return path.map((cell) => pointOf(maze, cell)).join(" ");
}

export function makeJson(maze: Maze, { outcome, cost, expanded, path }: MazeRun, { paths }: Printing): string {
  const points = paths ? (path?.().map((cell) => pointOf(maze, cell)) ?? null) : undefined;
  return `${JSON.stringify({ cost, expanded, path: points, stopped: outcome === "out-of-nodes" ? outcome : undefined })}\n`;
}
