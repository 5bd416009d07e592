import type { Table } from "../../common/table";
import type { Run } from "./run";
import { MEASURES } from "./story";

const NOTES = { start: "", expand: "", limit: "at the limit", skip: "already expanded", goal: "goal" };

/** A row for each step of the trace, with the frontier as that step leaves it. */
export function handInTable({ setup: { algorithm }, trace: { nodes, steps } }: Run): Table {
  const measure = MEASURES[algorithm];
  const entry = (node: number): string => nodes[node].name + (measure ? ` (${nodes[node][measure]})` : "");
  return {
    header: ["Step", "Node", "g", "h", "f", "Note", measure ? `Frontier (${measure})` : "Frontier"],
    rows: steps.map(({ kind, node, bound = Infinity, frontier }, step) => {
      const { name, g, h, f } = nodes[node];
      const waiting = frontier.map(entry).join(", ");
      if (kind !== "start") return [step, name, g, h, f, NOTES[kind], waiting];
      const note = bound < Infinity ? `${algorithm === "idastar" ? "bound" : "limit"} ${bound}` : "start";
      return [step, "", "", "", "", note, waiting];
    }),
  };
}
