// Changes one setting in a graph's text, and leaves the rest as it was typed.
import { type Graph, withStraightLines } from "./graph";
import { FORMAT_LINE, type FormatName } from "./reader/format";
import { type GraphReading, parseGraph } from "./reader/graph";
import { makeGraph, makeName, STRAIGHT_LINES } from "./writer";

/** Without a format, the reader tells it from the text. */
export function withFormat(text: string, format: FormatName | undefined): string {
  const rest = text.replace(new RegExp(`${FORMAT_LINE.source}\\n?`, "gm"), "");
  return format ? `input: ${format}\n${rest}` : rest;
}

export function withDirection(text: string, isDirected: boolean): string {
  const rest = text.replace(/^[ \t]*directed ?[:=] *(?:yes|no|true|false)\b.*\n?/gim, "");
  return `directed: ${isDirected ? "yes" : "no"}\n${rest}`;
}

export function withStraightLineSetting(text: string, isOn: boolean): string {
  const rest = text.replace(/^[ \t]*\w+ ?[:=] *straight[- ]lines?\b.*\n?/gim, "");
  return isOn ? `${STRAIGHT_LINES}\n${rest}` : rest;
}

/** Gives the text another start, or one goal or none. Where no change of lines can say that, it is written afresh. */
export function withEnd(text: string, reading: GraphReading, end: "start" | "goal", name: string | undefined): string {
  const { graph, linesOfEnds } = reading;
  const moved: Graph =
    end === "start" ? { ...graph, start: name ?? graph.start } : { ...graph, goals: name ? [name] : [] };
  const wanted = graph.hasStraightLines ? withStraightLines(moved) : moved;
  const line = name ? `${end}: ${makeName(name)}\n` : "";
  const others = text.split("\n").filter((_, at) => !linesOfEnds[end].includes(at + 1));
  // The old line may say more than this, as a judge's last line does. Then the new one has to overrule it.
  return (
    [line + others.join("\n"), line + text].find((each) => readsAs(each, wanted, reading.warnings.length)) ??
    makeGraph(wanted)
  );
}

function readsAs(text: string, graph: Graph, mostWarnings: number): boolean {
  const read = parseGraph(text);
  return (
    read.ok && read.value.warnings.length <= mostWarnings && JSON.stringify(read.value.graph) === JSON.stringify(graph)
  );
}
