export interface GraphNode {
  readonly name: string;
  readonly h: number;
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
}

export function hasEstimates({ nodes }: Graph): boolean {
  return nodes.some(({ h }) => h !== 0);
}

export function leads(edge: Edge, from: string, to: string): boolean {
  return (edge.from === from && edge.to === to) || (!edge.isOneWay && edge.from === to && edge.to === from);
}
