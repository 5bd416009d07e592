// Where a graph's nodes go. Layers untangle it, and then, unless it flows one way, springs even it out like a map.
import { graphlib, layout } from "@dagrejs/dagre";
import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from "d3-force";
import { seeded } from "../../common/random";

export type Place = readonly [name: string, x: number, y: number];
export type Places = readonly Place[];

export interface Sketch {
  /** The start first. */
  readonly nodes: readonly { readonly name: string; readonly width: number }[];
  readonly edges: readonly (readonly [from: number, to: number])[];
  readonly isOneWay: boolean;
  /** Where the user has put nodes. */
  readonly pinned: Places;
}

interface Body {
  x: number;
  y: number;
  fx?: number;
  fy?: number;
  readonly width: number;
}

/** Layering takes seconds beyond this. */
const MOST_LAYERED_EDGES = 120;
const MOST_RETRIED_EDGES = 40;
const ATTEMPTS = 12;
const GAP = 62;

/** The fewest edges from the start, whichever way they run. What it cannot reach begins again from 0. */
function depthsOf({ nodes, edges }: Sketch): number[] {
  const neighbours = nodes.map((): number[] => []);
  for (const [from, to] of edges) {
    neighbours[from].push(to);
    neighbours[to].push(from);
  }
  const depths: number[] = [];
  for (const root of nodes.keys()) {
    if (depths[root] !== undefined) continue;
    depths[root] = 0;
    const queue = [root];
    for (const node of queue)
      for (const next of neighbours[node]) {
        if (depths[next] !== undefined) continue;
        depths[next] = depths[node] + 1;
        queue.push(next);
      }
  }
  return depths;
}

function inLayers(sketch: Sketch): Body[] {
  const { nodes, edges, isOneWay } = sketch;
  const depths = depthsOf(sketch);
  if (edges.length > MOST_LAYERED_EDGES) {
    const counts = new Map<number, number>();
    const rows = depths.map((depth) => counts.set(depth, (counts.get(depth) ?? 0) + 1).get(depth) ?? 0);
    return nodes.map(({ width }, node) => ({
      width,
      x: 2 * GAP * depths[node],
      y: 2 * GAP * (rows[node] - (counts.get(depths[node]) ?? 0) / 2),
    }));
  }
  const graph = new graphlib.Graph()
    .setGraph({ rankdir: "LR", ranksep: GAP, nodesep: GAP })
    .setDefaultEdgeLabel(() => ({}));
  for (const [node, { width }] of nodes.entries()) graph.setNode(`${node}`, { width, height: 40 });
  for (const edge of edges) {
    const [from, to] = isOneWay ? edge : edge.toSorted((a, b) => depths[a] - depths[b]);
    if (from !== to) graph.setEdge(`${from}`, `${to}`);
  }
  layout(graph);
  return nodes.map(({ width }, node) => ({ width, x: graph.node(`${node}`).x, y: graph.node(`${node}`).y }));
}

function relax(bodies: Body[], { edges }: Sketch): void {
  const links = edges
    .filter(([from, to]) => from !== to)
    .map(([source, target]) => ({ source: bodies[source], target: bodies[target] }));
  const mean = (axis: "x" | "y"): number => bodies.reduce((sum, body) => sum + body[axis], 0) / bodies.length;
  forceSimulation(bodies)
    .force(
      "edges",
      forceLink<Body, (typeof links)[number]>(links)
        .distance(({ source, target }) => GAP + (source.width + target.width) / 3)
        .strength(0.6),
    )
    .force("spread", forceManyBody().strength(-520).distanceMax(900))
    .force(
      "room",
      forceCollide<Body>(({ width }) => width / 2 + 18),
    )
    .force("x", forceX(mean("x")).strength(0.03))
    .force("y", forceY(mean("y")).strength(0.03))
    .stop()
    .tick(300);
}

/** Whether some edge would be drawn straight through a node. */
function hidesAnEdge(bodies: readonly Body[], { edges }: Sketch): boolean {
  return edges.some(([from, to]) => {
    const [a, b] = [bodies[from], bodies[to]];
    return bodies.some(
      ({ x, y }) => (x - a.x) * (x - b.x) < 0 && Math.abs(a.y + ((x - a.x) * (b.y - a.y)) / (b.x - a.x) - y) < 34,
    );
  });
}

function crossings(bodies: readonly Body[], { edges }: Sketch): number {
  const side = (a: Body, b: Body, c: Body): number => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
  const lines = edges.map(([from, to]) => [bodies[from], bodies[to]]);
  return lines.flatMap(([a, b], at) =>
    lines.slice(0, at).filter(([c, d]) => side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0),
  ).length;
}

/** Turned so that the start is on the left, and the node farthest from it on the right. */
function fromLeftToRight(bodies: readonly Body[]): Body[] {
  const [{ x: startX, y: startY }] = bodies;
  const away = bodies.map((body) => ({ ...body, x: body.x - startX, y: body.y - startY }));
  const far = away.reduce((best, body) => (Math.hypot(body.x, body.y) > Math.hypot(best.x, best.y) ? body : best));
  const [cos, sin] = [far.x, far.y].map((part) => part / (Math.hypot(far.x, far.y) || 1));
  return away.map(({ x, y, width }) => ({ width, x: x * cos + y * sin, y: y * cos - x * sin }));
}

/** Springs keep a tangle that they start with, so a small graph that has one is tried from other starts. */
function untangled(first: Body[], sketch: Sketch): Body[] {
  let [best, fewest] = [first, crossings(first, sketch)];
  for (let attempt = 0; attempt < ATTEMPTS && fewest > 0; attempt++) {
    const random = seeded(attempt);
    const bodies = first.map(({ width }) => ({ width, x: random.below(400), y: random.below(400) }));
    relax(bodies, sketch);
    const count = crossings(bodies, sketch);
    if (count < fewest) [best, fewest] = [fromLeftToRight(bodies), count];
  }
  return best;
}

export function place(sketch: Sketch): Places {
  const pinned = new Map(sketch.pinned.map(([name, x, y]) => [name, { x, y, fx: x, fy: y }]));
  let bodies: Body[] = inLayers(sketch).map((body, node) => ({ ...body, ...pinned.get(sketch.nodes[node].name) }));
  const isLayered = sketch.isOneWay && pinned.size === 0 && sketch.edges.length <= MOST_LAYERED_EDGES;
  if (!isLayered || hidesAnEdge(bodies, sketch)) {
    // Springs cannot bend nodes out of a straight line unless they start a little off it.
    for (const [node, body] of bodies.entries()) body.y += ((node * 7) % 5) - 2;
    relax(bodies, sketch);
    if (pinned.size === 0 && sketch.edges.length <= MOST_RETRIED_EDGES) bodies = untangled(bodies, sketch);
  }
  return bodies.map(({ x, y }, node) => [sketch.nodes[node].name, Math.round(x), Math.round(y)]);
}
