import type { Graph } from "../../games/graphs/graph";
import { makeGraph } from "../../games/graphs/writer";
import { graphWorld } from "../harness/world";
import type { Subject } from "../subject";
import type { GraphTask } from "../tasks";
import { graphCases } from "./cases";
import { judgeSearch } from "./judge";
import { simplerGraphs } from "./simpler";

export function graphSubject(task: GraphTask): Subject<Graph> {
  return {
    cases: graphCases,
    simpler: simplerGraphs,
    worldOf: graphWorld,
    judge: (graph, attempt) => judgeSearch(task, graphWorld(graph), attempt),
    isPlain: ({ nodes, start, goals }) => nodes.length <= 5 && goals.length === 1 && start === "S",
    write: makeGraph,
  };
}
