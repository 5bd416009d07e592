import { plural } from "../../common/words";
import { cellAt, type Ends, faultOfEnd, hasCostlyGround, type Maze, type Point } from "../../games/mazes/maze";
import { type MazeReading, parseMaze } from "../../games/mazes/reader/maze";
import { parseScenario } from "../../games/mazes/reader/scenario";
import { createPathfinder } from "../../games/mazes/run";
import {
  MAZE_ALGORITHM_NAMES,
  type MazeSetup,
  NO_JUMPS,
  overestimates,
  usesHeuristic,
  usesWeight,
} from "../../games/mazes/setup";
import { explainMazeRun } from "../../games/mazes/words";
import { makeMaze } from "../../games/mazes/writer";
import { finish } from "../../search/job";
import { EXIT_BAD_INPUT, EXIT_FAILED, Failure } from "../failure";
import { faultIn, readText } from "../input";
import { warn } from "../statusLine";
import { HEADING, makeJson, makePath, type Printing } from "./answers";
import { answerScenario } from "./scenario";

interface MazeOptions extends Printing, Partial<Omit<MazeSetup, "moves">> {
  readonly from?: Point;
  readonly to?: Point;
  readonly scenario?: string;
  readonly moves?: "4" | "8";
  readonly maxNodes?: number;
  readonly jobs?: number;
}

/** Room for the largest maze with a comma and a space after each cell. */
const MAX_MIB = 80;
/** Of a drawing that goes to a file or a pipe. */
const MOST_DRAWN = 200;

export async function maze(file: string, options: MazeOptions): Promise<void> {
  const clash = findClash(file, options);
  if (clash) throw new Failure(clash, EXIT_BAD_INPUT);
  if (file === "-" && process.stdin.isTTY) warn("Type or paste a maze, then press Ctrl-D.");
  const read = parseMaze(await readText(file, MAX_MIB));
  if (!read.ok) throw faultIn(file, read.error);
  const reading = read.value;
  const setup = setupFor(reading, options);
  warn(reading.summary);
  if (overestimates(setup)) warn("Manhattan distance overestimates with 8 moves, so a path may not be the cheapest.");
  if (options.scenario === undefined) answerOne(reading.maze, endsOf(file, reading, options), setup, options);
  else await answerAll(reading.maze, options.scenario, setup, options);
}

/** What is wrong with the flags, before any text is read. */
function findClash(file: string, options: MazeOptions): string | undefined {
  const { algorithm = "astar", limit, width, backtrack, heuristic, weight, ties, scenario } = options;
  if (algorithm === "dls" && limit === undefined) return "--algorithm dls needs --limit.";
  if (algorithm === "beam" && width === undefined) return "--algorithm beam needs --width.";
  if (limit !== undefined && algorithm !== "dls" && algorithm !== "ids")
    return "--limit goes only with --algorithm dls or ids.";
  if (width !== undefined && algorithm !== "beam") return "--width goes only with --algorithm beam.";
  if (backtrack && algorithm !== "hill") return "--backtrack goes only with --algorithm hill.";
  if (ties && algorithm !== "astar") return "--ties goes only with --algorithm astar.";
  if (weight !== undefined && !usesWeight(algorithm)) return "--weight goes only with --algorithm astar or jps.";
  if (heuristic && !usesHeuristic(algorithm)) return `--algorithm ${algorithm} uses no --heuristic.`;
  return file === "-" && scenario === "-" ? "Only one file can be standard input." : undefined;
}

function setupFor(reading: MazeReading, options: MazeOptions): MazeSetup {
  const { scenario, heuristic, weight, ties, limit, width, backtrack } = options;
  const canJump = !hasCostlyGround(reading.maze);
  const algorithm = options.algorithm ?? (scenario !== undefined && canJump && !ties ? "jps" : "astar");
  if (algorithm === "jps" && !canJump) throw new Failure(`${NO_JUMPS} Use --algorithm astar.`, EXIT_BAD_INPUT);
  const moves = options.moves ? (options.moves === "4" ? 4 : 8) : reading.moves;
  return { algorithm, moves, heuristic, weight, ties, limit, width, backtrack };
}

function endsOf(file: string, reading: MazeReading, { from, to }: MazeOptions): Ends {
  const fault = (from && faultOfEnd(reading.maze, "start", from)) ?? (to && faultOfEnd(reading.maze, "goal", to));
  if (fault) throw faultIn(file, fault);
  const start = from ? cellAt(reading.maze, from) : reading.start;
  const goals = to ? [cellAt(reading.maze, to)] : reading.goals;
  const orMark = (mark: string): string => (reading.moves === 8 ? ", or a --scenario" : `, or mark it with ${mark}`);
  if (start === undefined) throw faultIn(file, `the maze has no start. Give --from X,Y${orMark("S")}.`);
  if (!goals) throw faultIn(file, `the maze has no goal. Give --to X,Y${orMark("G")}.`);
  return { start, goals };
}

function answerOne(grid: Maze, ends: Ends, setup: MazeSetup, options: MazeOptions): void {
  const run = finish(createPathfinder(grid, setup, options.maxNodes)(ends));
  if (options.json) process.stdout.write(makeJson(grid, run, options));
  else {
    const fits = grid.width <= (process.stdout.columns || MOST_DRAWN) && grid.height <= MOST_DRAWN;
    if (fits) console.log(makeMaze(grid, ends, run.path?.() ?? []));
    else warn("The maze is too large to draw here.");
    if (options.paths && run.path) console.log(makePath(grid, run.path()));
    console.log(`${MAZE_ALGORITHM_NAMES[setup.algorithm]}: ${explainMazeRun(run)}`);
  }
  if (run.outcome === "out-of-nodes") throw outOfNodes("The search");
}

async function answerAll(grid: Maze, file: string, setup: MazeSetup, options: MazeOptions): Promise<void> {
  const { json, paths, maxNodes, jobs } = options;
  const read = parseScenario(await readText(file), grid);
  if (!read.ok) throw faultIn(file, read.error);
  if (!json) process.stdout.write(HEADING);
  const work = { maze: grid, scenario: read.value, setup, maxNodes, printing: { json, paths } };
  const { agreed, stopped } = await answerScenario(work, jobs);
  const total = read.value.starts.length;
  if (!json)
    console.log(`\n${MAZE_ALGORITHM_NAMES[setup.algorithm]}: ${agreed} of ${total} cost what the scenario says.`);
  if (stopped > 0) throw outOfNodes(`${stopped} ${plural(stopped, "query", "queries")}`);
}

function outOfNodes(what: string): Failure {
  return new Failure(`${what} ran out of nodes. Raise --max-nodes, or choose another algorithm.`, EXIT_FAILED);
}
