import type { Graph } from "../../games/graphs/graph";
import type { Places, Sketch } from "../../workers/jobs/placement";
import { pillWidth } from "../stepping/geometry";

/** What the layout is given, unless the user has placed every node. */
export function sketchOf({ nodes, edges, start }: Graph, pinned: Places): Sketch | undefined {
  const placed = new Set(pinned.map(([name]) => name));
  if (nodes.every(({ name }) => placed.has(name))) return undefined;
  const names = [...new Set([start, ...nodes.map(({ name }) => name)])];
  const numbers = new Map(names.map((name, node) => [name, node]));
  return {
    nodes: names.map((name) => ({ name, width: pillWidth(name) })),
    edges: edges.map(({ from, to }) => [numbers.get(from) ?? 0, numbers.get(to) ?? 0]),
    isOneWay: edges.every((edge) => edge.isOneWay),
    pinned,
  };
}
