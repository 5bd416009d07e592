// What the page says of the searches at the step on show.
import { counted, figure, listed, plural, sentence } from "../../common/words";
import type { Plan } from "../../games/mazes/edit";
import { LESSONS, type Lesson, planOfLesson } from "../../games/mazes/lessons";
import { OPEN, pointOf, WALL } from "../../games/mazes/maze";
import { nodeOn, type Scene, standingOf } from "../../games/mazes/scene";
import { heuristicOf, MAZE_ALGORITHM_NAMES, type MazeSearch, NO_JUMPS, usesHeuristic } from "../../games/mazes/setup";
import { explainMazeRun } from "../../games/mazes/words";
import { NONE } from "../../search/nodes";
import type { Status } from "../../shell/ui/Stage";
import { figuresOf, type Measure } from "../../views/mazes/paint";
import { makeSearch } from "./link";
import type { RaceSetup } from "./race";
import type { Source } from "./source";

/** One search at the step on show. It has no scene while it is on its way, or if it does not apply. */
export interface Lane {
  readonly search: MazeSearch;
  readonly applies: boolean;
  readonly scene?: Scene;
  /** Given if it is the student's code. */
  readonly own?: { readonly hasFailed: boolean };
}

const ENDINGS = {
  solved: "",
  unreachable: "No path",
  "gave-up": "It gave up",
  "cut-off": "No goal within the limit",
  "out-of-nodes": "Stopped at its budget",
};

/** Why each search takes the cell that it does. */
const REASONS: Readonly<Record<MazeSearch["algorithm"], string>> = {
  bfs: "It has waited longest",
  dfs: "It is the deepest",
  dls: "It is the deepest",
  ids: "It is the deepest",
  ucs: "It has the least g",
  bidirectional: "It has the least g, from either end",
  greedy: "It has the least h",
  beam: "It has the least h of its level",
  hill: "It is the neighbour with the least h",
  astar: "It has the least f",
  idastar: "It is the deepest within the bound",
  jps: "It is the jump point with the least f",
};

export function measureOf({ algorithm, weight = 1 }: MazeSearch): Measure {
  if (algorithm === "astar" || algorithm === "idastar" || algorithm === "jps") return { name: "f", weight };
  return { name: algorithm === "greedy" || algorithm === "beam" || algorithm === "hill" ? "h" : "g", weight };
}

/** Beside a search with an unusual heuristic, the usual one is worth naming too. */
export function withHeuristicsNamed(searches: readonly MazeSearch[], moves: RaceSetup["moves"]): readonly MazeSearch[] {
  if (!searches.some(({ heuristic }) => heuristic)) return searches;
  return searches.map((search) =>
    usesHeuristic(search.algorithm) ? { ...search, heuristic: heuristicOf({ ...search, moves }) } : search,
  );
}

/** With any settings that are not the usual ones. */
export function nameOf({ search, own }: Lane): string {
  const { algorithm, heuristic, weight, ties, limit, width, backtrack } = search;
  if (own) return "Your code";
  const settings = [
    heuristic && sentence(heuristic),
    weight !== undefined && `weight ${weight}`,
    ties && "oldest first",
    limit !== undefined && `limit ${limit}`,
    width && `width ${width}`,
    backtrack && "backtracking",
  ].filter(Boolean);
  return MAZE_ALGORITHM_NAMES[algorithm] + (settings.length > 0 ? ` (${settings.join(", ")})` : "");
}

/** How far a search has come, in a few words. */
export function progressOf({ applies, scene, own }: Lane): string {
  if (own?.hasFailed && (!scene || scene.isLast)) return "failed";
  if (!scene) return applies ? "searching…" : "not for costly ground";
  const { outcome, cost } = scene.trace;
  const ending = cost === null ? ENDINGS[outcome].toLowerCase() : `cost ${figure(cost, 2)}`;
  return `${scene.isLast ? `${ending}, ` : ""}${figure(scene.expanded)} expanded`;
}

function sumOf(scene: Scene, node: number, measure: Measure): string {
  const { g, h, f } = figuresOf(scene, node, measure);
  if (measure.name !== "f") return `${measure.name} = ${figure(measure.name === "g" ? g : h, 2)}`;
  const times = measure.weight === 1 ? "" : `${measure.weight} × `;
  return `g + ${times}h = ${figure(g, 2)} + ${times}${figure(h, 2)} = ${figure(f, 2)}`;
}

function describeOne({ search, applies, scene }: Lane): Status | undefined {
  if (!scene) return applies ? undefined : { title: "Jump points do not apply", detail: NO_JUMPS };
  const { trace, step, pass, current, isLast } = scene;
  const { outcome, cost, path, expanded } = trace;
  if (isLast && path)
    return {
      title: `A path that costs ${figure(cost ?? 0, 2)}`,
      detail: `It takes ${counted(path.length - 1, "step")}, and ${counted(expanded, "cell")} ${plural(expanded, "was", "were")} expanded. Play shows how.`,
    };
  if (isLast) return { title: ENDINGS[outcome], detail: explainMazeRun({ ...trace, path: undefined }) };
  const place = pointOf(trace, trace.cells[current]);
  if (step > pass.step)
    return {
      title: `Expanding ${place}`,
      detail: `${REASONS[search.algorithm]}: ${sumOf(scene, current, measureOf(search))}.`,
    };
  const bound =
    pass.bound === undefined
      ? ""
      : ` This pass goes as far as ${search.algorithm === "idastar" ? "f =" : "depth"} ${figure(pass.bound, 2)}.`;
  return {
    title: `Starting at ${place}`,
    detail: `The frontier holds only ${search.algorithm === "bidirectional" ? "the ends" : "the start"}.${bound}`,
  };
}

export function describeRace(lanes: readonly Lane[]): Status | undefined {
  if (lanes.length === 1) return describeOne(lanes[0]);
  if (lanes.some(({ applies, scene }) => applies && !scene)) return undefined;
  const ran = lanes.flatMap((lane) => (lane.scene ? [{ name: nameOf(lane), ...lane.scene }] : []));
  if (ran.length === 0) return describeOne(lanes[0]);
  const ended = ran.filter(({ isLast }) => isLast);
  if (ended.length < ran.length)
    return {
      title: `After ${counted(Math.max(...ran.map(({ step }) => step)), "step")}`,
      detail:
        ended.length > 0
          ? `Finished: ${listed(ended.map(({ name }) => name))}.`
          : "Each search expands one cell a step.",
    };
  const solved = ran.flatMap(({ name, trace: { cost, expanded } }) =>
    cost === null ? [] : [{ name, cost, expanded }],
  );
  if (solved.length === 0) return { title: "No search found a path" };
  const least = Math.min(...solved.map(({ cost }) => cost));
  const cheapest = solved.filter(({ cost }) => cost === least);
  const fewest = Math.min(...cheapest.map(({ expanded }) => expanded));
  const quickest = listed(cheapest.filter(({ expanded }) => expanded === fewest).map(({ name }) => name));
  const title = `${cheapest.length === ran.length ? "Each path costs" : "The best path found costs"} ${figure(least, 2)}`;
  return { title, detail: `${quickest} found that with the least work: ${counted(fewest, "cell")} expanded.` };
}

/** A cell that the user points at. */
export function describeCell({ maze, ends }: Plan, { search, scene }: Lane, cell: number): string {
  const cost = maze.cells[cell];
  const node = scene && cost !== WALL ? nodeOn(scene, cell) : NONE;
  const parts = [
    cell === ends.start ? "the start" : ends.goals.includes(cell) && "a goal",
    cost === WALL ? "a wall" : cost > OPEN && `costs ${cost}`,
    scene && node !== NONE && `${standingOf(scene, node)}, ${sumOf(scene, node, measureOf(search))}`,
  ].filter(Boolean);
  return `${pointOf(maze, cell)}: ${parts.join(", ") || "open"}`;
}

/** The lesson on show, for as long as all that its claim rests on is unchanged. */
export function lessonOf({ origin, ends }: Source, { moves, searches }: RaceSetup): Lesson | undefined {
  const lesson: Lesson | undefined = origin && "lesson" in origin ? LESSONS[origin.lesson] : undefined;
  const keyOf = (...parts: [Plan["ends"], number, readonly MazeSearch[]]): string =>
    [parts[0].start, parts[0].goals, parts[1], ...parts[2].map(makeSearch)].join(" ");
  return lesson && keyOf(planOfLesson(lesson).ends, lesson.moves, lesson.searches) === keyOf(ends, moves, searches)
    ? lesson
    : undefined;
}
