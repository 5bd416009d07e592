// Each node with its neighbours: `F: G H`, `2 -> 1,6`, or with costs `A: B(3), C(4)`.
import { quoted } from "../../words";
import { addEdge, addNode, type Draft, type DraftEdge } from "../draft";
import { refuse } from "../fault";
import type { Format } from "../format";
import { type Line, mostOf, unmask } from "../line";
import { SIGN } from "../link";
import type { Sheet } from "../sheet";
import { keywordLike } from "../slips";
import { refuseLine, withoutTitles } from "../strays";
import { isNumber } from "../text";

interface Entry {
  readonly line: Line;
  readonly node: string;
  readonly isArrow: boolean;
  /** The neighbours, with each cost written as `B=3`. */
  readonly rest: string;
}

const HEADED = /^([^:,;|\t>→=]{1,200}?)\s{0,40}(:|-+ ?>|[→⇒⟶]|=>)(.*)$/;
/** NetworkX writes no sign after the node. Only a user's word tells such a text from an edge list. */
const BARE = /^([^\s,;]+)()[\s,;]*(.*)$/;
const PAIR = /\( ?([^(),]{1,200}), ?([\d.]+) ?\)/g;
const COST = / ?(?:[:=] ?([-\d.]+)|(?<=[^\s,[({] ?)[([] ?([-\d.]+) ?[)\]])/g;

export const adjacency: Format<Sheet> = {
  isMine: ({ lines }) =>
    (mostOf(lines, hasColonHead) && !mostOf(lines, (line) => line.link && !hasColonHead(line))) ||
    (lines.some(({ text }) => /[>→⇒⟶]\s?[^\s:]+(?:,|\s+[^\s:=]|: ?[\d.]+[, ])/.test(text)) &&
      mostOf(lines, ({ text }) => HEADED.test(text) && !text.includes("<"))),
  read({ lines, keywords }, draft) {
    const shape = lines.some(({ text }) => HEADED.test(text)) ? HEADED : BARE;
    const entries = withoutTitles(draft, lines, ({ text }) => !shape.test(text)).map((line) => entryOf(line, shape));
    const nodes = entries.map(({ node }) => node);
    const divider = entries.some(({ node, rest }) => node.includes(" ") || /[,;]/.test(rest)) ? /[,;]/ : / /;
    // A number after a name is its cost, unless the text has names that are numbers or that end in one.
    const readsCosts = !nodes.some((node) => (divider.test(" ") ? /^\d+$/ : / \d+$/).test(node));
    for (const { line, node, isArrow, rest } of entries) {
      addNode(draft, line.number, node);
      for (const [to, cost] of neighboursIn(rest, divider, readsCosts)) {
        if (/[:=]/.test(to) || SIGN.test(to)) refuseLine(line, 'is not a node and its neighbours, as in "A: B, C".');
        addEdge(draft, isArrow ? "arrow" : "list", line.number, node, unmask(line, to), cost);
      }
    }
    checkCosts(draft.edges);
    warnOfNames(draft, keywords);
    // Where each edge is listed from both ends, each node keeps its own order of neighbours.
    if (isSymmetric(draft.edges)) draft.isDirected ??= true;
  },
};

/** `A: B`, but neither `A - B: 3` nor `A B: 3`. */
export function hasColonHead({ text, link }: Line): boolean {
  const [, node = "", sign, rest] = (text.includes(":") && HEADED.exec(text)) || [];
  if (sign !== ":" || (link && (link.cost === undefined || isNumber(link.cost.trim()) || SIGN.test(node))))
    return false;
  return !/[{(]/.test(node) && !(node.includes(" ") && isNumber(rest.trim()));
}

function entryOf(line: Line, shape: RegExp): Entry {
  const [, node, sign, written] = shape.exec(line.text) ?? [];
  if (node === undefined || SIGN.test(node)) refuseLine(line, 'is not a node and its neighbours, as in "A: B, C".');
  const rest = written
    .replace(/\s+/g, " ")
    .replace(PAIR, "$1=$2")
    .replace(COST, "=$1$2")
    .replace(/[[\]{}]|^ ?(?:-|none|null|∅)$/gi, "");
  return { line, node: unmask(line, node), isArrow: sign !== ":" && sign !== "", rest };
}

function neighboursIn(rest: string, divider: RegExp, readsCosts: boolean): [name: string, cost?: string][] {
  const found: [string, string?][] = [];
  for (const item of rest.split(divider).map((part) => part.trim())) {
    const last = found.at(-1);
    const [, name = item, cost] = (readsCosts ? /^([^=]+)[= ]([-\d.]+)$/ : /^([^=]+)=([-\d.]+)$/).exec(item) ?? [];
    if (readsCosts && isNumber(item) && last && last[1] === undefined && !isNumber(last[0])) last[1] = item;
    else if (item !== "") found.push([name, cost]);
  }
  return found;
}

function checkCosts(edges: readonly DraftEdge[]): void {
  const bare = edges.find(({ cost }) => cost === undefined);
  if (bare && edges.some(({ cost }) => cost !== undefined))
    refuse(bare.line, `the neighbour ${quoted(bare.to)} has no cost, and others have one. Write each as in "B(3)".`);
}

/** Here a setting, a slip for one, and two neighbours without their comma all look like what they are not. */
function warnOfNames({ edges, said, warnings }: Draft, keywords: Sheet["keywords"]): void {
  const targets = new Set(edges.map(({ to }) => to));
  const heads = new Set(said.node.map(({ name }) => name));
  for (const { name, line } of keywords.filter(({ name }) => targets.has(name)))
    warnings.push({ line, text: `this line was read as a setting. If ${quoted(name)} is the node, put it in quotes.` });
  for (const { name, line = 1 } of said.node) {
    const meant = !targets.has(name) && keywordLike(name);
    if (meant) warnings.push({ line, text: `${quoted(name)} was read as a node. Did you mean "${meant}"?` });
  }
  for (const { to, line } of edges) {
    if (to.includes(" ") && !heads.has(to) && to.split(" ").some((word) => heads.has(word) || targets.has(word)))
      warnings.push({ line, text: `${quoted(to)} was read as one name. Put commas between neighbours.` });
  }
}

function isSymmetric(edges: readonly DraftEdge[]): boolean {
  const ways = new Set(edges.map(({ from, to }) => `${from}\n${to}`));
  return edges.every(({ from, to }) => ways.has(`${to}\n${from}`));
}
