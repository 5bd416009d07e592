import { type Edge, type Graph, leads } from "../../games/graphs/graph";
import { LETTERS, madeConsistent } from "./cases";

function withoutNode(graph: Graph, name: string): Graph {
  return {
    ...graph,
    nodes: graph.nodes.filter((node) => node.name !== name),
    edges: graph.edges.filter(({ from, to }) => from !== name && to !== name),
    goals: graph.goals.filter((goal) => goal !== name),
  };
}

function renamed(graph: Graph, nameOf: (name: string) => string): Graph {
  return {
    nodes: graph.nodes.map((node) => ({ ...node, name: nameOf(node.name) })),
    edges: graph.edges.map((edge) => ({ ...edge, from: nameOf(edge.from), to: nameOf(edge.to) })),
    start: nameOf(graph.start),
    goals: [...new Set(graph.goals.map(nameOf))],
  };
}

/** One node takes over another's edges and roles. `toll` is added to the edges that it gains. */
function merged(graph: Graph, kept: string, gone: string, toll: number): Graph {
  const others = graph.edges
    .filter(({ from, to }) => ![from, to].every((end) => end === kept || end === gone))
    .map((edge) => (edge.from === gone || edge.to === gone ? { ...edge, cost: edge.cost + toll } : edge));
  const nodes = graph.nodes.filter(({ name }) => name !== gone);
  const whole = renamed({ ...graph, nodes, edges: others }, (name) => (name === gone ? kept : name));
  const edges: Edge[] = [];
  for (const edge of whole.edges) {
    const { from, to, isOneWay } = edge;
    if (!edges.some((other) => leads(other, from, to) || (!isOneWay && leads(other, to, from)))) edges.push(edge);
  }
  return { ...whole, edges };
}

function* fewerNodes(graph: Graph): Generator<Graph> {
  const { nodes, edges, start, goals } = graph;
  for (const { name } of nodes.toReversed()) if (name !== start) yield withoutNode(graph, name);
  for (const { from, to, cost } of edges) {
    if (from === to) continue;
    for (const toll of [cost, 0]) {
      yield merged(graph, from, to, toll);
      yield merged(graph, to, from, toll);
    }
  }
  if (goals.length > 1) return;
  for (const { name } of nodes) if (name !== goals[0]) yield withoutNode({ ...graph, goals: [name] }, goals[0]);
}

function* fewerEdges(graph: Graph): Generator<Graph> {
  const { edges, goals } = graph;
  for (const goal of goals) yield { ...graph, goals: goals.filter((other) => other !== goal) };
  for (const at of edges.keys()) yield { ...graph, edges: edges.toSpliced(at, 1) };
  for (const [at, edge] of edges.entries()) {
    if (edge.isOneWay) continue;
    yield { ...graph, edges: edges.with(at, { ...edge, isOneWay: true }) };
    yield { ...graph, edges: edges.with(at, { ...edge, from: edge.to, to: edge.from, isOneWay: true }) };
  }
}

function lower(number: number, least: number): number[] {
  return [...new Set([least, Math.ceil(number / 2), number - 1])].filter((each) => each >= least && each < number);
}

function* lowerNumbers(graph: Graph): Generator<Graph> {
  const { nodes, edges } = graph;
  if (nodes.some(({ h }) => h > 0)) yield { ...graph, nodes: nodes.map(({ name }) => ({ name, h: 0 })) };
  if (edges.some(({ cost }) => cost > 1))
    yield {
      ...graph,
      nodes: nodes.map(({ name, h }) => ({ name, h: Math.floor(h / 2) })),
      edges: edges.map((edge) => ({ ...edge, cost: Math.ceil(edge.cost / 2) })),
    };
  for (const [at, edge] of edges.entries())
    for (const cost of lower(edge.cost, 1)) yield { ...graph, edges: edges.with(at, { ...edge, cost }) };
  for (const [at, node] of nodes.entries())
    for (const h of lower(node.h, 0)) yield { ...graph, nodes: nodes.with(at, { ...node, h }) };
}

/** S, A, B and so on to G. Code may break ties by name, so there is more than one order to try. */
function* plainerNames(graph: Graph): Generator<Graph> {
  const { nodes, start, goals } = graph;
  const goal = goals.find((name) => name !== start);
  const others = nodes.map(({ name }) => name).filter((name) => name !== start && name !== goal);
  const arePlain =
    start === "S" &&
    (goal ?? "G") === "G" &&
    others.every((name) => LETTERS.indexOf(name) < others.length && LETTERS.includes(name));
  if (arePlain) return;
  for (const order of [others, others.toSorted(), others.toReversed()])
    yield renamed(graph, (name) => (name === start ? "S" : name === goal ? "G" : LETTERS[order.indexOf(name)]));
}

export function* simplerGraphs(graph: Graph): Generator<Graph> {
  for (const changes of [fewerNodes, fewerEdges, plainerNames, lowerNumbers]) {
    for (const next of changes(graph)) {
      const hasEnds = next.goals.length > 0 && next.nodes.some(({ name }) => name === next.start);
      if (hasEnds) yield madeConsistent(next);
    }
  }
}
