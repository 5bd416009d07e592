// Turns the edges as they were written into those of a graph, where at most one leads from one node to another.
import type { Edge } from "../graph";
import { quoted } from "../words";
import type { Draft, DraftEdge, Form } from "./draft";
import { refuse } from "./fault";

/** Of parallel edges the cheapest is kept. An edge that is given again adds only a direction that it lacked. */
export function mergeEdges(draft: Draft, numbers: ReadonlyMap<string, number>, isDirected?: boolean): Edge[] {
  const hasArrows = draft.edges.some(({ form }) => form === "arrow");
  const runsOneWay: Record<Form, boolean> = {
    arrow: true,
    "double arrow": false,
    dash: !hasArrows && isDirected === true,
    list: isDirected ?? false,
    dictionary: isDirected ?? true,
  };
  const wayOf = (from: string, to: string): number => (numbers.get(from) ?? 0) * numbers.size + (numbers.get(to) ?? 0);
  const cheapest = new Map<number, DraftEdge>();

  /** Gives the earlier edge that runs this way at another cost, if there is one. */
  function offer(edge: DraftEdge, way: number): DraftEdge | undefined {
    const earlier = cheapest.get(way);
    if (!earlier || costOf(edge) < costOf(earlier)) cheapest.set(way, edge);
    return earlier && costOf(earlier) !== costOf(edge) ? earlier : undefined;
  }

  for (const edge of draft.edges) {
    const ahead = offer(edge, wayOf(edge.from, edge.to));
    const behind = runsOneWay[edge.form] ? undefined : offer(edge, wayOf(edge.to, edge.from));
    const earlier = ahead ?? behind;
    if (earlier) reportParallel(draft, edge, earlier, isDirected !== undefined || edge.form === "double arrow");
  }

  const edges: Edge[] = [];
  for (const edge of draft.edges) {
    const { from, to, cost = 1 } = edge;
    const isOneWay = runsOneWay[edge.form];
    const [goes, returns] = [cheapest.get(wayOf(from, to)) === edge, cheapest.get(wayOf(to, from)) === edge];
    if (goes) edges.push({ from, to, cost, isOneWay: from === to ? isOneWay : !returns });
    else if (returns) edges.push({ from: to, to: from, cost, isOneWay: true });
  }
  return edges;
}

function costOf({ cost = 1 }: DraftEdge): number {
  return cost;
}

/** Two costs from opposite ends more likely mean that the edges run one way, so there the reader asks. */
function reportParallel({ warnings }: Draft, edge: DraftEdge, earlier: DraftEdge, isDirectionKnown: boolean): void {
  const { from, to, line } = edge;
  const clash = `the edge from ${quoted(from)} to ${quoted(to)} costs ${costOf(edge)} here and ${costOf(earlier)} on line ${earlier.line}.`;
  const isReversed = earlier.from !== from;
  const oneWay = 'If each runs one way, use arrows or add the line "directed: yes"';
  if (edge.cost === undefined || earlier.cost === undefined) refuse(line, `${clash} Keep one.`);
  if (isReversed && !isDirectionKnown) refuse(line, `${clash} ${oneWay}, and if not, "directed: no".`);
  const advice = isReversed && edge.form !== "double arrow" ? ` ${oneWay}.` : "";
  warnings.push({ line, text: `${clash} The cheaper was kept.${advice}` });
}
