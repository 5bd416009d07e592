// A Python, JSON or JavaScript dictionary of each node's neighbours, or a list of edges.
import { quoted } from "../../words";
import { columnsOf } from "../cells";
import { addEdge, addNode, addSetting, type Draft, roleOf } from "../draft";
import { refuse } from "../fault";
import type { Format } from "../format";
import type { Line } from "../line";
import { type Literal, textOf } from "../literal";
import { addSettingLiteral } from "../settings";
import type { Sheet } from "../sheet";
import { addStrayEdge } from "../strays";
import { isNumber } from "../text";

export const dictionary: Format<Sheet> = {
  isMine: ({ literals }) => literals.length > 0,
  read({ literals, lines, isScript }, draft) {
    let first: string | undefined;
    for (const { name, value } of literals) {
      // A program has lists of its own, such as `path = ['A', 'B']`.
      if (isScript && name && !value.items?.some(({ items, key }) => items || key)) continue;
      const before = draft.edges.length;
      addLiteral(draft, value);
      if (draft.edges.length === before) continue;
      first ??= name;
      if (name !== first)
        draft.warnings.push({
          line: value.line,
          text: "this looks like a second graph. Its edges were added to the first.",
        });
    }
    skipAll(draft, isScript ? lines : lines.filter((line) => !addStrayEdge(draft, line)));
  },
};

/** One warning for each run of lines. */
function skipAll(draft: Draft, lines: readonly Line[]): void {
  for (let at = 0, end = 1; at < lines.length; at = end++) {
    while (lines[end]?.number === lines[end - 1].number + 1) end++;
    const { raw, number } = lines[at];
    const more = end - at > 1 ? `, as far as line ${lines[end - 1].number}` : "";
    draft.warnings.push({
      line: number,
      text: `${quoted(raw.trim())} is outside the dictionary, and was skipped${more}.`,
    });
  }
}

function addLiteral(draft: Draft, literal: Literal): void {
  const { items = [literal] } = literal;
  if (items.some(({ key }) => roleOf(key?.text ?? "") === "edges")) {
    for (const item of items) addPart(draft, item);
  } else if (items.length > 0 && items.every(({ key }) => key) && !isEdgeRecord(literal)) {
    for (const item of items) addEntry(draft, item);
  } else {
    for (const item of items.length === 0 || items[0].items ? items : [literal]) addListedEdge(draft, item);
  }
}

/** One field of a record that holds the graph beside its start, its goals and its estimates. */
function addPart(draft: Draft, part: Literal): void {
  const name = part.key?.text ?? "";
  if (!roleOf(name))
    draft.warnings.push({ line: part.line, text: `${quoted(name)} is no part of a graph, and was skipped.` });
  else if (!addSettingLiteral(draft, name, part)) addLiteral(draft, part);
}

/** A node and its neighbours: a dictionary of costs, or a list of pairs or of names. */
function addEntry(draft: Draft, entry: Literal): void {
  const { key = entry, items, line } = entry;
  if (key.items) {
    if (key.items.length !== 2) refuse(line, "an edge has two ends.");
    addEdge(draft, "dictionary", line, textOf(key.items[0]), textOf(key.items[1]), costOf(entry));
    return;
  }
  const role = items ? undefined : roleOf(key.text);
  const isEmpty = /^(?:None|null|)$/.test(entry.text);
  if (role && !isEmpty) {
    addSetting(draft, role, line, [entry.text]);
    return;
  }
  addNode(draft, key.line, key.text);
  checkKeys(entry);
  for (const item of items ?? (isEmpty ? [] : [entry])) {
    const [to, cost] = item === entry ? [entry.text] : neighbourOf(item);
    addEdge(draft, "dictionary", item.line, key.text, to, cost);
  }
}

/** Python keeps the last of two equal keys, so they are no parallel edges. */
function checkKeys({ key: from, items = [] }: Literal): void {
  const costs = new Map<string, string>();
  for (const { key, text, line } of items) {
    if (!key) continue;
    if ((costs.get(key.text) ?? text) !== text)
      refuse(line, `the edge from ${quoted(from?.text ?? "")} to ${quoted(key.text)} is given twice. Keep one.`);
    costs.set(key.text, text);
  }
}

function neighbourOf(item: Literal): [string, string?] {
  if (item.key) return [textOf(item.key), costOf(item)];
  if (!item.items) return [item.text];
  const [, to, cost] = fieldsOf(item);
  if (to !== undefined) return [to, cost];
  const [first, second] = item.items;
  if (item.items.length === 1) return neighbourOf(first);
  if (item.items.length !== 2) refuse(item.line, "a neighbour is a name, or a pair of a name and a cost.");
  const isCostFirst = isNumber(first.text) && !isNumber(second.text);
  return isCostFirst ? [textOf(second), first.text] : [textOf(first), textOf(second)];
}

function addListedEdge(draft: Draft, item: Literal): void {
  const { items = [], line } = item;
  if (!isEdgeRecord(item) && (items.length < 2 || items.length > 3 || items[0].key)) {
    refuse(line, "an edge in a list is two names and perhaps a cost, as in ('A', 'B', 3).");
  }
  const [from = "", to = "", cost] = isEdgeRecord(item)
    ? fieldsOf(item)
    : [textOf(items[0]), textOf(items[1]), items[2] && costOf(items[2])];
  addEdge(draft, "list", line, from, to, cost);
}

function isEdgeRecord(literal: Literal): boolean {
  const [from, to] = fieldsOf(literal);
  return Boolean(from && to) && !literal.items?.some(({ items }) => items);
}

function fieldsOf({ items = [] }: Literal): (string | undefined)[] {
  return columnsOf(items.map(({ key }) => key?.text ?? "")).map((column) => items[column]?.text);
}

/** A number, or a record of attributes as NetworkX writes it. */
function costOf(literal: Literal): string | undefined {
  if (!literal.items) return literal.text;
  if (literal.items.length === 0) return undefined;
  return fieldsOf(literal)[2] ?? (literal.items.length === 1 ? textOf(literal.items[0]) : textOf(literal));
}
