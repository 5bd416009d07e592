import { plainHeuristic } from "../../src/search/problem";

/** A problem over named nodes, drawn as `{ S: "AB" }`. It starts at S and ends at G, and a move is its target's name. */
export function graph(edges, estimates = {}) {
  const problem = {
    start: Int32Array.of("S".charCodeAt(0)),
    isGoal: (state) => nameOf(state) === "G",
    successors(state, visit) {
      for (const child of edges[nameOf(state)] ?? "") visit(Int32Array.of(child.charCodeAt(0)), child.charCodeAt(0));
    },
  };
  return { problem, heuristic: plainHeuristic((state) => estimates[nameOf(state)] ?? 0) };
}

export function nameOf(state) {
  return String.fromCharCode(state[0]);
}
