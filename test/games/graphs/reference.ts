// Plain versions, written from docs/search.md, that share no code with the engine.

export function arcsOf({ edges }) {
  return edges.flatMap(({ from, to, cost, isOneWay }) => [
    { from, to, cost },
    ...(isOneWay || from === to ? [] : [{ from: to, to: from, cost }]),
  ]);
}

/** Each node's least cost to a goal. */
export function bellmanFord(graph) {
  const costs = Object.fromEntries(graph.nodes.map(({ name }) => [name, graph.goals.includes(name) ? 0 : Infinity]));
  for (const _ of graph.nodes)
    for (const { from, to, cost } of arcsOf(graph)) costs[from] = Math.min(costs[from], cost + costs[to]);
  return costs;
}

/** A list of whole paths, sorted before every step. */
export function plainSearch(graph, { algorithm, limit, duplicates, children, ties, goalTest }) {
  const h = (name) => graph.nodes.find((node) => node.name === name).h;
  const order = (a, b) => (a < b ? -1 : a > b ? 1 : 0);
  const rank =
    { bfs: () => 0, ucs: (n) => n.g, greedy: (n) => h(n.name), astar: (n) => n.g + h(n.name) }[algorithm] ??
    ((n) => -n.path.length);
  const byCost = ["ucs", "greedy", "astar"].includes(algorithm);
  const tie = {
    oldest: () => 0,
    "low-h": (a, b) => h(a.name) - h(b.name),
    alphabetical: (a, b) => order(a.name, b.name) || order(a.path.join(), b.path.join()),
  }[byCost ? ties : "oldest"];
  const expanded = [];
  const found = ({ path, g }) => ({ path, cost: g, expanded });
  let bound = { dls: limit, ids: 0, idastar: h(graph.start) }[algorithm] ?? Infinity;
  for (;;) {
    let frontier = [{ name: graph.start, path: [graph.start], g: 0 }];
    let next = Infinity;
    const [closed, seen] = [new Set(), new Map([[graph.start, 0]])];
    while (frontier.length > 0) {
      const node = frontier.sort((a, b) => rank(a) - rank(b) || tie(a, b)).shift();
      if (duplicates === "expanded" && closed.has(node.name)) continue;
      if (graph.goals.includes(node.name)) return found(node);
      expanded.push(node.name);
      closed.add(node.name);
      if (algorithm !== "idastar" && node.path.length > bound) {
        if (bound < limit) next = bound + 1;
        continue;
      }
      const arcs = arcsOf(graph).filter(({ from }) => from === node.name);
      if (children === "reversed") arcs.reverse();
      if (children === "alphabetical") arcs.sort((a, b) => order(a.to, b.to));
      for (const { to, cost } of arcs) {
        const child = { name: to, path: [...node.path, to], g: node.g + cost };
        const isCheaper = (algorithm === "ucs" || algorithm === "astar") && child.g < seen.get(to);
        const drops = {
          expanded: closed.has(to),
          seen: seen.has(to) && !isCheaper,
          path: node.path.includes(to),
          parent: node.path.at(-2) === to,
        };
        if (drops[duplicates]) continue;
        if (goalTest === "generate" && graph.goals.includes(to)) return found(child);
        if (algorithm === "idastar" && child.g + h(to) > bound) {
          next = Math.min(next, child.g + h(to));
          continue;
        }
        if (duplicates === "seen") frontier = frontier.filter(({ name }) => name !== to);
        seen.set(to, child.g);
        frontier.push(child);
      }
    }
    if (next === Infinity) return { path: null, cost: null, expanded };
    bound = next;
  }
}
