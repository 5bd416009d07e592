import type { Table } from "../../common/table";
import { listed } from "../../common/words";
import type { Run } from "./run";
import { MEASURES } from "./story";
import type { Step } from "./trace";

const NOTES = { start: "", expand: "", limit: "at the limit", skip: "already expanded", goal: "goal" };

/** A row for each step of the trace, with the frontier as that step leaves it. */
export function handInTable({ setup: { algorithm }, trace: { nodes, steps } }: Run): Table {
  const measure = MEASURES[algorithm];
  const entry = (node: number): string =>
    nodes[node].name + (measure ? ` (${nodes[node][measure]}${nodes[node].isBack ? " back" : ""})` : "");
  function noteOn({ kind, node, meeting, dropped }: Step, before: Step): string {
    const isNewMeeting = meeting && (kind === "goal" || meeting !== before.meeting);
    return [
      kind === "goal" && meeting ? "stops" : NOTES[kind],
      nodes[node].isBack && "backwards",
      isNewMeeting && `meets at ${nodes[meeting.forward].name} for ${meeting.cost}`,
      dropped && `drops ${listed(dropped.map((other) => nodes[other].name))}`,
    ]
      .filter(Boolean)
      .join("; ");
  }
  return {
    header: ["Step", "Node", "g", "h", "f", "Note", measure ? `Frontier (${measure})` : "Frontier"],
    rows: steps.map(({ kind, node, bound = Infinity, frontier }, step) => {
      const { name, g, h, f } = nodes[node];
      const waiting = frontier.map(entry).join(", ");
      if (kind !== "start") return [step, name, g, h, f, noteOn(steps[step], steps[step - 1]), waiting];
      const note = bound < Infinity ? `${algorithm === "idastar" ? "bound" : "limit"} ${bound}` : "start";
      return [step, "", "", "", "", note, waiting];
    }),
  };
}
