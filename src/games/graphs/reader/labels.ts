// What the labels of a diagram say of its nodes and edges.
import { quoted } from "../words";
import { addEstimate, type Draft } from "./draft";
import { isNumber, readName } from "./text";

/** A node keeps its id as its name. Its label may stand for it as the start or a goal, and may hold `h = 3`. */
export function addNodeLabel(draft: Draft, line: number, node: string, label: string): void {
  const h = /(?:\b|\\n)h(?:\(\w{0,40}\))? ?[=:] ?(-?[\d.]*\d)/.exec(label)?.[1];
  if (h) addEstimate(draft, line, node, h);
  draft.labels.set(label.trim(), readName(node, line));
}

/** An edge's label is its cost if it is a number, perhaps after `cost =`. */
export function costInLabel(draft: Draft, line: number, label: string): string | undefined {
  const cost = label.trim().replace(/^(?:cost|weight|[cw]) ?[=:] ?/i, "");
  if (isNumber(cost)) return cost;
  if (/\d/.test(label))
    draft.warnings.push({ line, text: `the label ${quoted(label)} is not a number, so it was not read as a cost.` });
  return undefined;
}
