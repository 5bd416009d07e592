import { fail, ok } from "../../common/result";
import { GRAPH_EXAMPLES } from "../../games/graphs/examples";
import { type Graph, hasEstimates } from "../../games/graphs/graph";
import { randomGraph } from "../../games/graphs/practice/random";
import type { Read } from "../../games/graphs/reader/fault";
import type { FormatName } from "../../games/graphs/reader/format";
import { type GraphReading, parseGraph } from "../../games/graphs/reader/graph";
import { withDirection, withEnd, withFormat, withStraightLineSetting } from "../../games/graphs/restate";
import type { Setup } from "../../games/graphs/setup";
import { makeGraph } from "../../games/graphs/writer";
import { graphWorld } from "../../marking/harness/world";
import { lastStepOfReplay, replayOnGraph } from "../../marking/replay";
import { ALL_ALGORITHMS } from "../../search/strategy";
import { memo } from "../../shell/state/memo";
import type { Scope } from "../../shell/state/scope";
import type { Task } from "../../shell/state/task";
import { lastStepOf } from "../../shell/state/timeline";
import { sketchOf } from "../../views/graphs/sketch";
import { createOwnSearch } from "../../views/ownSearch/state";
import type { Places } from "../../workers/jobs/placement";
import type { Lab } from "./lab";
import { PAGE_LIMITS } from "./link";
import { placesOnMap } from "./mapPlaces";
import { createPractice, questionsOnGraph } from "./practice";
import { createSource, isBlank, tooLarge } from "./source";

const FIRST_DEPTH_LIMIT = 3;
const FIRST_WIDTH = 2;

export interface GraphLab extends Lab<GraphReading, Setup> {
  readonly search: Task<"searchGraph">;
  readonly comparison: Task<"compareSearches">;
  readonly verdict: Task<"judgeEstimates">;
  readonly placing: Task<"placeNodes">;
  graph(): Graph;
  /** Where the nodes are drawn. Those that were just typed have no place until the layout is back. */
  places(): Places;
  /** A change made on the drawing. Every node stays where it is, but for those that are `moved`. */
  draw(graph: Graph, moved?: Places): void;
  /** These four each change a line of the text, and leave the rest as it was typed. */
  setEnd(end: "start" | "goal", name?: string): void;
  setDirected(isDirected: boolean): void;
  setStraightLines(isOn: boolean): void;
  setFormat(format?: FormatName): void;
}

/** What an empty text is drawn as. It cannot be searched. */
const BLANK: GraphReading = {
  graph: { nodes: [], edges: [], start: "", goals: [] },
  format: "plyground",
  notation: "plyground",
  summary: 'Type or paste a graph, with an edge on each line, as in "A - B: 3". Or add a node.',
  isStartAssumed: true,
  linesOfEnds: { start: [], goal: [] },
  warnings: [],
};

function read(text: string): Read<GraphReading> {
  if (isBlank(text)) return ok(BLANK);
  const reading = parseGraph(text);
  if (!reading.ok) return reading;
  const part = (["nodes", "edges"] as const).find((each) => reading.value.graph[each].length > PAGE_LIMITS[each]);
  return part ? tooLarge(part, PAGE_LIMITS[part]) : reading;
}

function isAkin({ graph: before }: GraphReading, { graph: after }: GraphReading): boolean {
  const pairs = new Set(before.edges.map(({ from, to }) => `${from}\n${to}`));
  return 2 * after.edges.filter(({ from, to }) => pairs.has(`${from}\n${to}`)).length >= before.edges.length - 2;
}

export function createGraphLab(scope: Scope, isOnShow: () => boolean, isWatching: () => boolean): GraphLab {
  const source = createSource(scope, {
    read,
    isAkin,
    examples: GRAPH_EXAMPLES,
    random: (seed, difficulty) => makeGraph(randomGraph(seed, difficulty)),
  });
  const setup = scope.store<Setup>({ algorithm: "astar" });
  const graph = (): Graph => source.getState().good.reading.graph;
  // These inputs are kept, as a large graph takes too long to compare at every step of the timeline.
  const onMap = memo(() => [graph()], placesOnMap);
  const fixed = memo(
    () => [onMap(), source.getState().pinned],
    (mapped, pinned): Places => [...mapped, ...pinned],
  );
  const sketch = memo(() => [graph(), fixed()], sketchOf);
  const switches = memo(
    () => [setup.getState()],
    ({ algorithm: _, ...others }) => others,
  );
  const input = (): { graph: Graph; setup: Setup } => ({ graph: graph(), setup: setup.getState() });
  const canSearch = (): boolean => isOnShow() && graph().nodes.length > 0;
  const isJudged = (): boolean => hasEstimates(graph()) && graph().goals.length > 0;
  const placing = scope.task("placeNodes", { input: sketch, runsWhen: isOnShow });
  const search = scope.task("searchGraph", { input, runsWhen: canSearch });
  const verdict = scope.task("judgeEstimates", {
    input: () => (isJudged() ? { graph: graph() } : undefined),
    runsWhen: isOnShow,
  });
  const comparison = scope.task("compareSearches", {
    input: () => ({ graph: graph(), switches: switches() }),
    runsWhen: canSearch,
  });
  const world = memo(() => [graph()], graphWorld);
  const own = createOwnSearch(scope, {
    algorithm: () => setup.getState().algorithm,
    world: () => (canSearch() && isWatching() ? world() : undefined),
  });
  const replay = memo(
    () => [own.run.getState().result, search.getState().result, graph()],
    (ownRun, run, shown) => ownRun && run && replayOnGraph(ownRun, run, shown),
  );
  const timeline = scope.timeline({
    stepsPerSecond: 0.75,
    length: () => (own.isOn() ? lastStepOfReplay(replay()) : lastStepOf(search.getState().result?.trace.steps)),
  });
  const answers = memo(
    () => [search.getState().result, verdict.getState().result, isJudged()],
    (run, judged, isAwaited) => (run && (judged || !isAwaited) ? { run, verdict: judged } : undefined),
  );
  const practice = createPractice(scope, input, answers, questionsOnGraph);
  scope.watch(() => source.getState().opened, placing.dropLatest);

  function places(): Places {
    const all = [...(placing.getState().latest ?? []), ...fixed()];
    const byName = new Map(all.map((place) => [place[0], place]));
    return graph().nodes.flatMap(({ name }) => (byName.has(name) ? [byName.get(name) as Places[number]] : []));
  }

  return {
    source,
    setup,
    timeline,
    practice,
    own,
    replay,
    search,
    comparison,
    verdict,
    placing,
    graph,
    places,
    change(change) {
      const next = { ...setup.getState(), ...change };
      // A limit that depth-limited search was given must not cut iterative deepening short unseen.
      const limit =
        next.algorithm === "dls" ? (next.limit ?? FIRST_DEPTH_LIMIT) : "limit" in change ? change.limit : undefined;
      const width = next.width ?? (next.algorithm === "beam" ? FIRST_WIDTH : undefined);
      scope.undoableIf(practice.getState().score.answered > 0, () => setup.setState({ ...next, limit, width }));
    },
    draw(next, moved = []) {
      const names = new Set(next.nodes.map(({ name }) => name));
      const pinned = [...new Map([...places(), ...moved].map((place) => [place[0], place])).values()].filter(([name]) =>
        names.has(name),
      );
      source.redraw(next === graph() ? { pinned } : { text: makeGraph(next), pinned });
    },
    setEnd(end, name) {
      const { text, reading } = source.getState().good;
      source.redraw({ text: withEnd(text, reading, end, name) });
    },
    setDirected: (isDirected) => source.redraw({ text: withDirection(source.getState().text, isDirected) }),
    setStraightLines: (isOn) => source.redraw({ text: withStraightLineSetting(source.getState().text, isOn) }),
    setFormat: (format) => source.rewrite({ text: withFormat(source.getState().text, format) }),
    load(link) {
      const parsed = source.parse(link);
      if (!parsed.ok) return parsed;
      const { origin } = parsed.value;
      const usual: Setup =
        origin && "example" in origin && !link.algorithm
          ? GRAPH_EXAMPLES[origin.example as keyof typeof GRAPH_EXAMPLES].setup
          : { algorithm: "astar" };
      const algorithm = ALL_ALGORITHMS.find((each) => each === (link.algorithm ?? usual.algorithm));
      if (!algorithm) return fail(`in "algorithm", a graph takes one of ${ALL_ALGORITHMS.join(", ")}.`);
      const {
        limit = algorithm === "dls" ? FIRST_DEPTH_LIMIT : undefined,
        width = algorithm === "beam" ? FIRST_WIDTH : undefined,
        duplicates = usual.duplicates,
        children,
        ties,
        test: goalTest = usual.goalTest,
      } = link;
      source.show(parsed.value);
      own.setState({ choice: link.own });
      setup.setState(
        { algorithm, limit, width, backtrack: link.backtrack || undefined, duplicates, children, ties, goalTest },
        true,
      );
      return ok(undefined);
    },
    fields() {
      const { goalTest: test, ...switches } = setup.getState();
      return { ...source.fields(), ...switches, test, own: own.field() };
    },
  };
}
