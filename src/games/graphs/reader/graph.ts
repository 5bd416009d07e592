import { counted } from "../../../common/words";
import { type Edge, type Graph, type GraphNode, withStraightLines } from "../graph";
import { quoted } from "../words";
import { type Choice, chooseFormat, howToChoose } from "./choice";
import type { Draft, Mention } from "./draft";
import { addEstimateRow, estimateIn } from "./estimateTable";
import { attempt, type Read, refuse, type Warning } from "./fault";
import { orRefuseForeign } from "./foreign";
import { FORMAT_TITLES, type FormatName } from "./format";
import { mergeEdges } from "./merge";
import { readSheet } from "./sheet";
import { findSlips, hint } from "./slips";
import { addBareEstimate, refuseLine, withoutTitles } from "./strays";
import { isNumber, plain, readName } from "./text";

/** What the user says beside the text. Each overrules it. */
export interface GraphOptions {
  readonly start?: string;
  readonly goals?: readonly string[];
  /** Whether edges without arrows run one way. */
  readonly isDirected?: boolean;
  readonly format?: FormatName;
  readonly hasStraightLines?: boolean;
}

export interface GraphReading {
  readonly graph: Graph;
  readonly format: FormatName;
  /** The kind of its edges: with signs for their direction, in a list, or in a dictionary. */
  readonly notation: "plyground" | "edge list" | "dictionary";
  /** How the text was read, in a sentence or two. */
  readonly summary: string;
  /** Whether the start is the first node for want of any other. */
  readonly isStartAssumed: boolean;
  /** The lines that give the start and the goals. */
  readonly linesOfEnds: Readonly<Record<"start" | "goal", readonly number[]>>;
  /** In the order of their lines. */
  readonly warnings: readonly Warning[];
}

export function parseGraph(source: string, options: GraphOptions = {}): Read<GraphReading> {
  return attempt(() => {
    const text = plain(source);
    const choice = orRefuseForeign(text, () => checkNotEmpty(chooseFormat(text, options.format)));
    const { format, draft } = choice;
    const numbers = numberNodes(draft);
    const names = [...numbers.keys()];
    const edges = mergeEdges(draft, numbers, options.isDirected ?? draft.isDirected);
    const estimates = gatherEstimates(draft, names);
    const { start, goals } = findEnds(choice, numbers, options);
    const places = gatherPlaces(draft, numbers);
    const hasStraightLines = options.hasStraightLines || draft.straightLinesAt !== undefined;
    const unplaced = hasStraightLines ? names.find((name) => !places.has(name)) : undefined;
    if (unplaced !== undefined)
      refuse(
        draft.straightLinesAt,
        `straight-line estimates need every node's place, and ${quoted(unplaced)} has none. Write it as in "at(A) = 91, 492".`,
      );
    const has = (form: string): boolean => draft.edges.some((edge) => edge.form === form);
    const notation = has("dictionary") ? "dictionary" : has("list") ? "edge list" : "plyground";
    const title = FORMAT_TITLES[format === "dictionary" && notation === "edge list" ? "edges" : format];
    const summary = [
      `Read as ${title}: ${counted(names.length, "node")} and ${describeEdges(edges)}.`,
      ...draft.notes,
      ...(hasStraightLines ? ["The estimates are straight lines to the nearest goal."] : []),
      ...(start === undefined ? [`No start is given, so it is ${names[0]}, the first node.`] : []),
      ...(goals.length === 0 ? ["No goal is given, so the search visits all that it can reach."] : []),
    ].join(" ");
    const nodes = names.map((name) => ({
      name,
      h: estimates.get(name) ?? 0,
      ...(places.has(name) && { at: places.get(name) }),
    }));
    const graph = { nodes, edges, start: start ?? names[0], goals };
    const warnings = [...draft.warnings, ...(format === "plyground" ? [] : findBlankCosts(draft)), ...findSlips(draft)];
    return {
      graph: hasStraightLines ? withStraightLines(graph) : graph,
      format,
      notation,
      summary,
      isStartAssumed: start === undefined,
      linesOfEnds: { start: linesOf(draft.said.start), goal: linesOf(draft.said.goal) },
      warnings: warnings.sort((a, b) => a.line - b.line),
    };
  });
}

/** Gives a graph the estimates of a second text, which overrule its own. */
export function parseEstimates(
  source: string,
  graph: Graph,
): Read<Pick<GraphReading, "graph" | "summary" | "warnings">> {
  return attempt(() => {
    const { lines, literals, settings: draft } = readSheet(plain(source));
    const misplaced = literals[0]?.value.line ?? [...draft.said.start, ...draft.said.goal, ...draft.said.node][0]?.line;
    if (misplaced)
      refuse(misplaced, "this is no estimate. The graph, its start and its goals belong in the first file.");
    for (const line of withoutTitles(draft, lines, (each) => !isNumber(estimateIn(each)?.h ?? ""))) {
      if (!addBareEstimate(draft, line) && !addEstimateRow(draft, line))
        refuseLine(line, 'is not a name and its estimate, as in "A 3".');
    }
    if (draft.estimates.length === 0) refuse(undefined, 'no estimate was found. Write one a line, as in "A 3".');
    const estimates = gatherEstimates(
      draft,
      graph.nodes.map(({ name }) => name),
    );
    const nodes = graph.nodes.map((node) => ({ ...node, h: estimates.get(node.name) ?? node.h }));
    const given = nodes.filter(({ name }) => estimates.has(name)).length;
    const summary = `Read the estimates of ${given} of the ${counted(nodes.length, "node")}.`;
    return { graph: { ...graph, nodes }, summary, warnings: draft.warnings.sort((a, b) => a.line - b.line) };
  });
}

/** In a graph without edges, the start and the goals are nodes by being named. */
function checkNotEmpty(choice: Choice): Choice {
  const { edges, said, warnings } = choice.draft;
  if (edges.length > 0) return choice;
  if (said.node.length === 0 && warnings.length === 0) said.node = [...said.start, ...said.goal];
  return said.node.length > 0 ? choice : refuse(undefined, 'no edge was found. Write one a line, as in "A - B: 3".');
}

function linesOf(mentions: readonly Mention[]): number[] {
  return mentions.flatMap(({ line }) => line ?? []);
}

function numberNodes({ edges, said }: Draft): Map<string, number> {
  const numbers = new Map<string, number>();
  const meet = (name: string): unknown => numbers.has(name) || numbers.set(name, numbers.size);
  for (const { from, to } of edges) {
    meet(from);
    meet(to);
  }
  for (const { name } of said.node) meet(name);
  return numbers;
}

function findEnds(
  { draft, rival }: Choice,
  numbers: ReadonlyMap<string, number>,
  options: GraphOptions,
): { start?: string; goals: string[] } {
  const given = (name: string): Mention => ({ name: readName(plain(name), undefined) });
  function known(role: string, { name, line }: Mention): string {
    const node = numbers.has(name) ? name : draft.labels.get(name);
    if (node !== undefined) return node;
    const advice = rival
      ? ` If the text is ${FORMAT_TITLES[rival]}, ${howToChoose(rival)}.`
      : hint(name, [...numbers.keys()]);
    return refuse(line, `the ${role} ${quoted(name)} is not in the graph.${advice}`);
  }
  const starts = options.start === undefined ? draft.said.start : [given(options.start)];
  const second = starts.find(({ name }) => name !== starts[0].name);
  if (second) refuse(second.line, `${quoted(second.name)} is a second start. A search has one.`);
  return {
    start: starts.length > 0 ? known("start", starts[0]) : undefined,
    goals: [...new Set((options.goals?.map(given) ?? draft.said.goal).map((goal) => known("goal", goal)))],
  };
}

function gatherEstimates({ estimates, warnings }: Draft, names: readonly string[]): Map<string, number> {
  const nodes = new Set(estimates.length > 0 ? names : []);
  const found = new Map<string, number>();
  for (const { name, h, line } of estimates) {
    const before = found.get(name) ?? h;
    if (before !== h) refuse(line, `${quoted(name)} has the estimate ${h} here and ${before} above. Keep one.`);
    found.set(name, h);
    if (nodes.has(name)) continue;
    // A hint looks at every name, so only the first few slips get one.
    const advice = warnings.length < 10 ? hint(name, names) : "";
    warnings.push({ line, text: `${quoted(name)} has an estimate but no edge.${advice}` });
  }
  return found;
}

function gatherPlaces({ places, warnings }: Draft, nodes: ReadonlyMap<string, number>): Map<string, GraphNode["at"]> {
  const found = new Map<string, GraphNode["at"]>();
  for (const { name, at, line } of places) {
    if (`${found.get(name) ?? at}` !== `${at}`) refuse(line, `${quoted(name)} has another place above. Keep one.`);
    found.set(name, at);
    if (nodes.has(name)) continue;
    const advice = warnings.length < 10 ? hint(name, [...nodes.keys()]) : "";
    warnings.push({ line, text: `${quoted(name)} has a place but no edge.${advice}` });
  }
  return found;
}

/** Only our own notation says that a cost may be left out. */
function findBlankCosts({ edges }: Draft): Warning[] {
  const blank = edges.filter(({ cost }) => cost === undefined);
  if (blank.length === edges.length) return [];
  return blank.map(({ from, to, line }) => ({
    line,
    text: `the edge from ${quoted(from)} to ${quoted(to)} has no cost, so it costs 1.`,
  }));
}

function describeEdges(edges: readonly Edge[]): string {
  const oneWay = edges.filter(({ isOneWay }) => isOneWay).length;
  const ways = oneWay === 0 ? "both ways" : oneWay === edges.length ? "one way" : undefined;
  if (edges.length === 0) return "no edges";
  return `${counted(edges.length, "edge")}, ${ways ? `running ${ways}` : `${oneWay} of them one way`}`;
}
