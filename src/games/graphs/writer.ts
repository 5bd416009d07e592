import { type Graph, hasEstimates, isMap } from "./graph";

/** A graph in our notation. Reading it gives the same graph, with the edges in the same order. */
export function makeGraph(graph: Graph): string {
  const { nodes, edges, start, goals } = graph;
  const joined = new Set(edges.flatMap(({ from, to }) => [from, to]));
  const lone = nodes.map(({ name }) => name).filter((name) => !joined.has(name));
  const lines = [
    `start: ${makeName(start)}`,
    ...(goals.length > 0 ? [`goal: ${goals.map(makeName).join(", ")}`] : []),
    ...edges.map(
      ({ from, to, cost, isOneWay }) => `${makeName(from)} ${isOneWay ? "->" : "-"} ${makeName(to)}: ${cost}`,
    ),
    ...(lone.length > 0 ? [`nodes: ${lone.map(makeName).join(", ")}`] : []),
    ...estimateLines(graph),
    ...nodes.flatMap(({ name, at }) => (at ? `at(${makeName(name)}) = ${at.join(", ")}` : [])),
  ];
  return `${lines.join("\n")}\n`;
}

export const STRAIGHT_LINES = "estimates: straight-line";

function estimateLines(graph: Graph): string[] {
  if (graph.hasStraightLines && isMap(graph)) return [STRAIGHT_LINES];
  return hasEstimates(graph) ? graph.nodes.map(({ name, h }) => `h(${makeName(name)}) = ${h}`) : [];
}

export function makeName(name: string): string {
  // `1. Mai` would look like a list's numbering.
  return /^(?!\d+\. )[\p{L}\p{N}][\p{L}\p{M}\p{N}_. ]*$/u.test(name) ? name : `"${name.replaceAll('"', '""')}"`;
}
