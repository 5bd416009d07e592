// What a drawing can do to a graph. `makeGraph` then gives the text.
import { fail, ok, type Result } from "../../common/result";
import { type Edge, type Graph, leads } from "./graph";
import { attempt } from "./reader/fault";
import { plain, readAmount, readName } from "./reader/text";
import { letterName, quoted } from "./words";

/** The new node is the last, and has the first free name of A, B, … Z, AA. */
export function addNode(graph: Graph): Graph {
  const taken = new Set(graph.nodes.map(({ name }) => name));
  let index = 0;
  while (taken.has(letterName(index))) index++;
  const name = letterName(index);
  return { ...graph, nodes: [...graph.nodes, { name, h: 0 }], start: graph.start || name };
}

export function removeNode(graph: Graph, name: string): Result<Graph> {
  const nodes = graph.nodes.filter((node) => node.name !== name);
  if (nodes.length === 0) return fail("a graph needs at least one node.");
  return ok({
    ...graph,
    nodes,
    edges: graph.edges.filter(({ from, to }) => from !== name && to !== name),
    start: graph.start === name ? nodes[0].name : graph.start,
    goals: graph.goals.filter((goal) => goal !== name),
  });
}

export function renameNode(graph: Graph, old: string, typed: string): Result<Graph> {
  const read = attempt(() => readName(plain(typed), undefined));
  if (!read.ok) return read;
  const name = read.value;
  if (name !== old && graph.nodes.some((node) => node.name === name)) return fail(`${quoted(name)} is taken.`);
  const renamed = (other: string): string => (other === old ? name : other);
  return ok({
    ...graph,
    nodes: graph.nodes.map((node) => ({ ...node, name: renamed(node.name) })),
    edges: graph.edges.map((edge) => ({ ...edge, from: renamed(edge.from), to: renamed(edge.to) })),
    start: renamed(graph.start),
    goals: graph.goals.map(renamed),
  });
}

/** The other estimates stay, but are no longer straight lines that follow the goals. */
export function setEstimate({ hasStraightLines: _, ...graph }: Graph, name: string, h: number): Graph {
  return { ...graph, nodes: graph.nodes.map((node) => (node.name === name ? { ...node, h } : node)) };
}

export function toggleGoal(graph: Graph, name: string): Graph {
  const { goals } = graph;
  return { ...graph, goals: goals.includes(name) ? goals.filter((goal) => goal !== name) : [...goals, name] };
}

/** Adds an edge, or puts it in the place of those that ran its way. */
export function setEdge(graph: Graph, edge: Edge): Graph {
  const clashes = (other: Edge): boolean =>
    leads(other, edge.from, edge.to) || (!edge.isOneWay && leads(other, edge.to, edge.from));
  const place = graph.edges.findIndex(clashes);
  const others = graph.edges.filter((other) => !clashes(other));
  return { ...graph, edges: others.toSpliced(place < 0 ? others.length : place, 0, edge) };
}

/** A twin that runs the other way is reversed too, so that both stay. */
export function reverseEdge(graph: Graph, { from, to }: Edge): Graph {
  const reversed = (edge: Edge): Edge =>
    leads(edge, from, to) || leads(edge, to, from) ? { ...edge, from: edge.to, to: edge.from } : edge;
  return { ...graph, edges: graph.edges.map(reversed) };
}

export function removeEdge(graph: Graph, from: string, to: string): Graph {
  return { ...graph, edges: graph.edges.filter((edge) => !leads(edge, from, to)) };
}

/** A cost or an estimate that is typed in place. */
export function parseAmount(typed: string, what: "cost" | "estimate"): Result<number> {
  return attempt(() => readAmount(plain(typed).trim(), what, undefined));
}
