import { quoted } from "../words";
import { addEdge, addEstimate, addSetting, columnsOf, type Draft, roleOf } from "./draft";
import { refuse } from "./fault";
import type { Literal } from "./literal";
import { isNumber, readName } from "./text";

/** Takes in a literal, by its shape and by the name that it was given, if any. */
export function addLiteral(draft: Draft, name: string, literal: Literal): void {
  const role = roleOf(name);
  const { items = [literal], line } = literal;
  const isKeyed = items.length > 0 && items.every(({ key }) => key);
  if (role === "node" && items.some((item) => item.items)) {
    for (const item of items) addRecordedNode(draft, item);
  } else if (role && role !== "edges" && role !== "estimates") {
    addSetting(draft, role, line, items.map(textOf));
  } else if (role === "estimates" || (isKeyed && items.every(({ key, text }) => !key?.items && isNumber(text)))) {
    for (const item of items) {
      const [node, h] = item.key ? [item.key, item] : (item.items ?? []);
      if (!h) refuse(item.line, "an estimate needs a name and a number.");
      addEstimate(draft, item.line, textOf(node), textOf(h));
    }
  } else if (items.some(({ key }) => roleOf(key?.text ?? "") === "edges")) {
    for (const item of items) addPart(draft, item);
  } else if (isKeyed && !isEdgeRecord(literal)) {
    for (const item of items) addEntry(draft, item);
  } else {
    for (const item of items.length === 0 || items[0].items ? items : [literal]) addListedEdge(draft, item);
  }
}

/** One field of a record that holds the graph beside its start, its goals and its estimates. */
function addPart(draft: Draft, part: Literal): void {
  const name = part.key?.text ?? "";
  if (roleOf(name)) addLiteral(draft, name, part);
  else draft.warnings.push({ line: part.line, text: `${quoted(name)} is no part of a graph, and was skipped.` });
}

function addRecordedNode(draft: Draft, record: Literal): void {
  const field = (test: (key: string) => boolean): Literal | undefined =>
    record.items?.find(({ key }) => key && test(key.text));
  const name = textOf(record.key ?? field((key) => /^(?:id|name)$/i.test(key)) ?? record);
  const h = field((key) => roleOf(key) === "estimates");
  addSetting(draft, "node", record.line, [name]);
  if (h) addEstimate(draft, h.line, name, textOf(h));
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
  draft.said.node.push({ name: readName(key.text, key.line), line: key.line });
  for (const item of items ?? (isEmpty ? [] : [entry])) {
    const [to, cost] = item === entry ? [entry.text] : neighbourOf(item);
    addEdge(draft, "dictionary", item.line, key.text, to, cost);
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

function textOf({ items, text, line }: Literal): string {
  return items ? refuse(line, "a list stands where one name or number belongs.") : text;
}
