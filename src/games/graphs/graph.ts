export interface GraphNode {
  readonly name: string;
  readonly h: number;
  /** Its place on a map, with y growing northwards. */
  readonly at?: readonly [x: number, y: number];
}

export interface Edge {
  readonly from: string;
  readonly to: string;
  readonly cost: number;
  readonly isOneWay: boolean;
}

/** Names are unique, and at most one edge leads from one node to another. The order of `edges` is the `listed` one. */
export interface Graph {
  readonly nodes: readonly GraphNode[];
  readonly edges: readonly Edge[];
  readonly start: string;
  readonly goals: readonly string[];
  /** Its estimates are the straight lines to the nearest goal, and follow the goals. */
  readonly hasStraightLines?: boolean;
}

export function hasEstimates({ nodes }: Graph): boolean {
  return nodes.some(({ h }) => h !== 0);
}

export function leads(edge: Edge, from: string, to: string): boolean {
  return (edge.from === from && edge.to === to) || (!edge.isOneWay && edge.from === to && edge.to === from);
}

export function isMap({ nodes }: Graph): boolean {
  return nodes.length > 0 && nodes.every(({ at }) => at);
}

/** Every node needs a place. Distances are rounded down to two decimals, which keeps them from overestimating. */
export function withStraightLines(graph: Graph): Graph {
  const goals = new Set(graph.goals);
  const ends = graph.nodes.flatMap(({ name, at }) => (at && goals.has(name) ? [at] : []));
  const nodes = graph.nodes.map((node) => {
    const [x, y] = node.at ?? [0, 0];
    const distance = ends.reduce((least, [x2, y2]) => Math.min(least, Math.hypot(x - x2, y - y2)), Infinity);
    return { ...node, h: ends.length > 0 ? Math.floor(distance * 100 + 1e-9) / 100 : 0 };
  });
  return { ...graph, nodes, hasStraightLines: true };
}
