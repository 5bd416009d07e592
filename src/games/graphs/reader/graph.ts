import { counted } from "../../../common/words";
import type { Edge, Graph } from "../graph";
import { quoted } from "../words";
import type { Draft, DraftEdge, Form, Mention } from "./draft";
import { attempt, type Read, refuse, type Warning } from "./fault";
import { readStatements } from "./statements";
import { plain, readName } from "./text";

/** What the user says beside the text. Each overrules it. */
export interface GraphOptions {
  readonly start?: string;
  readonly goals?: readonly string[];
  /** Whether edges without arrows run one way. */
  readonly isDirected?: boolean;
}

export interface GraphReading {
  readonly graph: Graph;
  readonly notation: "plyground" | "edge list" | "dictionary";
  /** How the text was read, in a sentence or two. */
  readonly summary: string;
  /** Whether the start is the first node for want of any other. */
  readonly isStartAssumed: boolean;
  /** In the order of their lines. */
  readonly warnings: readonly Warning[];
}

const NOTATIONS = { plyground: "plyground's notation", "edge list": "an edge list", dictionary: "a dictionary" };

export function parseGraph(text: string, options: GraphOptions = {}): Read<GraphReading> {
  return attempt(() => {
    const draft = readStatements(plain(text));
    const { said, warnings } = draft;
    const numbers = new Map<string, number>();
    const meet = (name: string): unknown => numbers.has(name) || numbers.set(name, numbers.size);
    for (const { from, to } of draft.edges) {
      meet(from);
      meet(to);
    }
    for (const { name } of said.node) meet(name);
    const names = [...numbers.keys()];
    if (names.length === 0) refuse(undefined, 'no edge was found. Write one a line, as in "A - B: 3".');

    const edges = mergeEdges(draft, numbers, options.isDirected ?? draft.isDirected);
    const estimates = gatherEstimates(draft, numbers);
    const given = (name: string): Mention => ({ name: readName(plain(name), undefined) });
    const known = (role: string, { name, line }: Mention): string =>
      numbers.has(name) ? name : refuse(line, `the ${role} ${quoted(name)} is not in the graph.${hint(name, names)}`);
    const starts = options.start === undefined ? said.start : [given(options.start)];
    const second = starts.find(({ name }) => name !== starts[0].name);
    if (second) refuse(second.line, `${quoted(second.name)} is a second start. A search has one.`);
    const start = starts.length > 0 ? known("start", starts[0]) : names[0];
    const goals = [...new Set((options.goals?.map(given) ?? said.goal).map((goal) => known("goal", goal)))];

    const has = (form: Form): boolean => draft.edges.some((edge) => edge.form === form);
    const notation = has("dictionary") ? "dictionary" : has("list") ? "edge list" : "plyground";
    const summary = [
      `Read as ${NOTATIONS[notation]}: ${counted(names.length, "node")} and ${describeEdges(edges)}.`,
      ...(starts.length === 0 ? [`No start is given, so it is ${start}, the first node.`] : []),
      ...(goals.length === 0 ? ["No goal is given, so the search visits all that it can reach."] : []),
    ].join(" ");
    const nodes = names.map((name) => ({ name, h: estimates.get(name) ?? 0 }));
    return {
      graph: { nodes, edges, start, goals },
      notation,
      summary,
      isStartAssumed: starts.length === 0,
      warnings: warnings.sort((a, b) => a.line - b.line),
    };
  });
}

/** An edge that is given again at the same cost adds only a direction that it lacked. */
function mergeEdges(draft: Draft, numbers: ReadonlyMap<string, number>, isDirected?: boolean): Edge[] {
  const hasArrows = draft.edges.some(({ form }) => form === "arrow");
  const runsOneWay: Record<Form, boolean> = {
    arrow: true,
    "double arrow": false,
    dash: !hasArrows && isDirected === true,
    list: isDirected ?? false,
    dictionary: isDirected ?? true,
  };
  const ways = new Map<number, DraftEdge>();

  function isNew(edge: DraftEdge, from: string, to: string): boolean {
    const key = (numbers.get(from) ?? 0) * numbers.size + (numbers.get(to) ?? 0);
    const earlier = ways.get(key);
    if (!earlier) return Boolean(ways.set(key, edge));
    const [cost, before] = [edge.cost ?? 1, earlier.cost ?? 1];
    if (cost === before) return false;
    const advice =
      earlier.from === edge.from ? "Keep one." : 'If each runs one way, use arrows or add the line "directed: yes".';
    return refuse(
      edge.line,
      `the edge from ${quoted(from)} to ${quoted(to)} costs ${cost} here and ${before} on line ${earlier.line}. ${advice}`,
    );
  }

  const edges: Edge[] = [];
  for (const edge of draft.edges) {
    const { from, to, cost = 1 } = edge;
    const isOneWay = runsOneWay[edge.form];
    const [goes, returns] = [isNew(edge, from, to), !isOneWay && isNew(edge, to, from)];
    if (goes) edges.push({ from, to, cost, isOneWay: from === to ? isOneWay : !returns });
    else if (returns) edges.push({ from: to, to: from, cost, isOneWay: true });
  }
  return edges;
}

function gatherEstimates({ estimates, warnings }: Draft, numbers: ReadonlyMap<string, number>): Map<string, number> {
  const found = new Map<string, number>();
  for (const { name, h, line } of estimates) {
    const before = found.get(name) ?? h;
    if (before !== h) refuse(line, `${quoted(name)} has the estimate ${h} here and ${before} above. Keep one.`);
    found.set(name, h);
    if (numbers.has(name)) continue;
    // A hint looks at every name, so only the first few slips get one.
    const advice = warnings.length < 10 ? hint(name, [...numbers.keys()]) : "";
    warnings.push({ line, text: `${quoted(name)} has an estimate but no edge.${advice}` });
  }
  return found;
}

/** Offers a name that differs in case or accents, or by a slip of one or two neighbouring letters. */
function hint(typed: string, names: readonly string[]): string {
  const folded = (name: string): string =>
    name
      .normalize("NFD")
      .replace(/[\p{M}\s_]/gu, "")
      .toLowerCase();
  const a = folded(typed);
  const isNear = (b: string): boolean => {
    let [head, tail] = [0, 0];
    while (head < a.length && a[head] === b[head]) head++;
    while (head + tail < Math.min(a.length, b.length) && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
    return head + tail >= Math.max(3, a.length - 2, b.length - 2);
  };
  const near = names.find((name) => folded(name) === a) ?? names.find((name) => isNear(folded(name)));
  return near === undefined ? "" : ` Did you mean ${quoted(near)}?`;
}

function describeEdges(edges: readonly Edge[]): string {
  const oneWay = edges.filter(({ isOneWay }) => isOneWay).length;
  const ways = oneWay === 0 ? "both ways" : oneWay === edges.length ? "one way" : undefined;
  if (edges.length === 0) return "no edges";
  return `${counted(edges.length, "edge")}, ${ways ? `running ${ways}` : `${oneWay} of them one way`}`;
}
