// A graph as each format has it, written from docs/graphs.md. The nodes are numbers from 1, which `name` spells.

const each =
  (write) =>
  ({ edges }, name) =>
    edges.map(([from, to, cost]) => write(name(from), name(to), cost));
const byNode =
  (write) =>
  ({ nodes, edges }, name) =>
    nodes.map((node) =>
      write(
        name(node),
        edges.filter(([from]) => from === node).map(([, to, cost]) => [name(to), cost]),
      ),
    );
const around =
  (above, write, below = []) =>
  (graph, name) => [...above, ...write(graph, name), ...below];
const costsFrom = ({ nodes, edges }, node, none) =>
  nodes.map((other) => edges.find(([from, to]) => from === node && to === other)?.[2] ?? none);
const numbered = (write) => (graph, name) => write(graph, name).map((line, at) => `${at + 1}. ${line}`);

/** `isNumbered` formats have only numbers for names, and those that are `isBare` have no costs. */
export const WRITERS = {
  arrows: { format: "plyground", write: each((a, b, cost) => `${a} -> ${b}: ${cost}`) },
  bullets: { format: "plyground", isBothWays: true, write: each((a, b, cost) => `- ${a} - ${b}: ${cost}`) },
  numbering: { format: "plyground", write: numbered(each((a, b, cost) => `${a} → ${b}: ${cost}`)) },
  spaces: { format: "edges", isBothWays: true, write: each((...cells) => cells.join(" ")) },
  CSV: {
    format: "edges",
    isBothWays: true,
    write: around(
      ["from,to,cost"],
      each((...cells) => cells.join()),
    ),
  },
  semicolons: { format: "edges", isBothWays: true, write: each((a, b, cost) => `${a};${b};${cost},0`) },
  Gephi: {
    format: "edges",
    write: around(
      ["Source,Target,Type,Weight"],
      each((a, b, cost) => `${a},${b},Directed,${cost}`),
    ),
  },
  "a judge's": {
    format: "counted",
    isBothWays: true,
    isNumbered: true,
    write: ({ nodes, edges }) => [`${nodes.length} ${edges.length}`, ...edges.map((edge) => edge.join(" "))],
  },
  neighbours: {
    format: "adjacency",
    isBothWays: true,
    isBare: true,
    write: byNode((a, next) => `${a}: ${next.map(([b]) => b).join(" ")}`),
  },
  "neighbours with costs": {
    format: "adjacency",
    isBothWays: true,
    write: byNode((a, next) => `${a}: ${next.map(([b, cost]) => `${b}(${cost})`).join(", ")}`),
  },
  "neighbours after arrows": {
    format: "adjacency",
    isBare: true,
    write: byNode((a, next) => `${a} -> ${next.map(([b]) => b).join()}`),
  },
  "a matrix in CSV": {
    format: "matrix",
    write: (graph, name) => [
      `,${graph.nodes.map(name)}`,
      ...graph.nodes.map((node) => `${name(node)},${costsFrom(graph, node, "")}`),
    ],
  },
  "a matrix as a literal": {
    format: "matrix",
    write: (graph, name) => [
      `nodes = ${JSON.stringify(graph.nodes.map(name))}`,
      "graph = [",
      ...graph.nodes.map((node) => `[${costsFrom(graph, node, 0)}],`),
      "]",
    ],
  },
  "a dictionary": {
    format: "dictionary",
    write: around(
      ["graph = {"],
      byNode((a, next) => `  '${a}': {${next.map(([b, cost]) => `'${b}': ${cost}`)}},`),
      ["}"],
    ),
  },
  "a cost function": { format: "costs", isBothWays: true, write: each((a, b, cost) => `c(${a}, ${b}) = ${cost}`) },
  NetworkX: { format: "networkx", isBothWays: true, write: each((a, b, cost) => `${a} ${b} {'weight': ${cost}}`) },
  DOT: {
    format: "dot",
    write: around(
      ["digraph {"],
      each((a, b, cost) => `  ${a} -> ${b} [label=${cost}];`),
      ["}"],
    ),
  },
  Mermaid: {
    format: "mermaid",
    write: around(
      ["flowchart LR"],
      each((a, b, cost) => `  ${a} -->|${cost}| ${b}(The ${b})`),
    ),
  },
  DIMACS: {
    format: "dimacs",
    isNumbered: true,
    write: ({ nodes, edges }) => [
      `p sp ${nodes.length} ${edges.length}`,
      ...edges.map((edge) => `a ${edge.join(" ")}`),
    ],
  },
};
