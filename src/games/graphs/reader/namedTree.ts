// Game trees whose nodes have names: a dictionary of each node's children, or lists that each begin with a name.
import { figure } from "../../../common/words";
import { MAX_LEAVES, MAX_NESTING } from "../limits";
import type { Tree } from "../trees/tree";
import { quoted } from "../words";
import { refuse, type Warning } from "./fault";
import type { Literal } from "./literal";
import { isNumber, readNumber } from "./text";

/** A name's children or its value may be in any of the dictionaries. The root is the one node that is no child. */
export function treeOfDictionaries(dictionaries: readonly Literal[], warnings: Warning[]): Tree {
  const entries = entriesOf(dictionaries);
  const children = new Set([...entries.values()].flatMap(({ items = [] }) => items.map(({ text }) => text)));
  const [root, second] = [...entries].filter(([name, { items }]) => items && !children.has(name));
  if (!root) refuse(dictionaries[0].line, "the tree has no root: a node with children that is nobody's child.");
  if (second)
    refuse(second[1].line, `${quoted(second[0])} and ${quoted(root[0])} are both nobody's child. A tree has one root.`);
  // Where the nodes are numbered, so are the leaves, and a number without an entry is a leaf that lacks its value.
  const hasNumberNames = isNumber(root[0]) && [...entries.values()].some(({ items }) => !items);
  const reached = new Set<Literal>();
  let leaves = 0;

  function treeAt(node: Literal, depth: number): Tree {
    const { items, text, line } = node;
    reached.add(node);
    if (depth > MAX_NESTING)
      refuse(line, `a node is its own descendant, or the tree is more than ${MAX_NESTING} deep.`);
    if (!items && ++leaves > MAX_LEAVES)
      refuse(line, `the tree has more than ${figure(MAX_LEAVES)} leaves, which is the limit.`);
    if (!items) return readNumber(text, "leaf", line);
    if (items.length === 0) refuse(line, `${quoted(node.key?.text ?? "")} has neither children nor a value.`);
    return items.map((child) => treeAt(child.items || child.key ? child : entryOf(child), depth + 1));
  }

  function entryOf(child: Literal): Literal {
    const entry = entries.get(child.text);
    if (!entry && (hasNumberNames || !isNumber(child.text)))
      refuse(child.line, `${quoted(child.text)} has neither children nor a value.`);
    if (entry?.items && isNumber(child.text) && !hasNumberNames)
      refuse(
        child.line,
        `${child.text} may be a node or a leaf's value. Name the nodes with letters, or give the values in a second dictionary.`,
      );
    return entry ?? child;
  }

  const tree = treeAt(root[1], 0);
  for (const [name, entry] of entries) {
    if (!reached.has(entry))
      warnings.push({ line: entry.line, text: `${quoted(name)} is not in the tree, and was skipped.` });
  }
  return tree;
}

function entriesOf(dictionaries: readonly Literal[]): Map<string, Literal> {
  const entries = new Map<string, Literal>();
  const isBare = ({ items, text }: Literal): boolean => (items ? items.length === 0 : /^(?:None|null)$/.test(text));
  for (const entry of dictionaries.flatMap(({ items = [] }) => items)) {
    const { text: name } = entry.key ?? refuse(entry.line, "a name and a colon are missing, as in 'A': ['B', 'C'].");
    const earlier = entries.get(name);
    if (!earlier || isBare(earlier)) entries.set(name, entry);
    else if (!isBare(entry)) refuse(entry.line, `${quoted(name)} is given here and on line ${earlier.line}. Keep one.`);
  }
  return entries;
}

/** As in `['A', ('b', 4), ('c', 7)]`, but not `[x, 3]`, which has a slip for a leaf. */
export function beginsWithName({ items: [first, second] = [] }: Literal): boolean {
  return second?.items !== undefined && !first.items && !first.key && !isNumber(first.text);
}

export function treeOfNamedLists({ items, text, line }: Literal): Tree {
  if (!items) return readNumber(text, "leaf", line);
  const [name, ...rest] = items;
  if (rest.length === 0 || name.items || isNumber(name.text))
    refuse(line, "in this tree each list is a name, and then the node's children or its value.");
  const [only] = rest;
  if (rest.length === 1 && !only.items) return treeOfNamedLists(only);
  // The children may have brackets of their own: `('A', [('b', 4), ('c', 7)])`.
  return (rest.length === 1 && only.items?.[0]?.items ? only.items : rest).map(treeOfNamedLists);
}
