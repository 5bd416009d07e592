import { range } from "../../../common/range";
import { counted, figure } from "../../../common/words";
import { MAX_LEAVES } from "../limits";
import { countLeaves, hasOdds, type Mover, type Player, type Tree, type TreeSettings } from "../trees/tree";
import { quoted } from "../words";
import { attempt, type Read, refuse, type Warning } from "./fault";
import { orRefuseForeign } from "./foreign";
import { type Literal, readLiteral } from "./literal";
import { beginsWithName, treeOfDictionaries, treeOfNamedLists } from "./namedTree";
import { readLevels, readOdds } from "./odds";
import { isNumber, plain, readNumber } from "./text";

/** What the user says beside the text. Each overrules it. */
export interface TreeOptions {
  readonly branching?: number;
  readonly levels?: readonly Mover[];
}

export interface TreeReading extends TreeSettings {
  readonly tree: Tree;
  readonly summary: string;
  readonly warnings: readonly Warning[];
}

const SETTING = /^[\s"]*(?:(root|first|player)|b|branching(?:[ _]?factor)?)[\s:=,;"]+([^\s,;"#]+)[\s,;"]*(?:#.*)?$/i;
const LEVELS = /^[\s"]*levels\s*[:=,;]([^#]*)/i;
const LABEL = /^[\s"]*(?:(?:(?:const|let|var) )?\p{L}[\p{L}_ ]{0,40}[:=]|leaves\b)?[\s,;"]*/iu;
const EXAMPLE = "A game tree is a nested list of its leaves, as in [[3, 5], [2, 9]].";

/** With fewer leaves than this, a flat list can be only one tree. */
const FEWEST_GROUPED = 4;
/** A longer dictionary is not read twice to learn its kind. */
const MAX_TRIED = 200_000;

/** What a text holds, before it is put together. */
interface Parts {
  readonly literals: Literal[];
  /** The leaves that stand outside any brackets. */
  readonly row: number[];
  readonly warnings: Warning[];
  branching?: number;
  root?: Player;
  levels?: readonly Mover[];
  leaves: number;
  lastLine: number;
}

/** Whether only expectimax can search it. */
export function hasChance({ tree, levels }: TreeReading): boolean {
  return levels !== undefined || hasOdds(tree);
}

/** Whether a text is a game tree: it gives a branching, its brackets hold only numbers, or it names a tree's nodes. */
export function looksLikeTree(text: string): boolean {
  const head = text.slice(0, 4096).normalize("NFKC").replace(/#.*/g, "");
  if (/^[\s"]*(?:branching|levels ?:)/im.test(head)) return true;
  if (/^\s*(?:start|goal|edges|input ?:|(?:graph|adj\w*|matrix) *=)/im.test(head)) return false;
  if (/^[\s"]*(?:[\w ]{1,40}[:=]\s*)?[[(][\s\d[\](),;.:/%"−+-]*$/m.test(head) && !head.includes("{")) return true;
  // A graph's dictionary may be a tree's too, if it has costs, estimates or numbered nodes.
  const hasNamedParent = /\p{L}[\p{L}\w]*["']? ?: *[[(]|^[^[(\n]*[[(]["']?\p{L}[\p{L}\w]*["']?,\s*[[(]/mu.test(head);
  return (
    hasNamedParent && !/^\s*(?:h|heur\w*|estimates?) *=/im.test(head) && text.length < MAX_TRIED && parseTree(text).ok
  );
}

/** A nested list, a dictionary, or a flat row of leaves with a branching factor. */
export function parseTree(source: string, { branching, levels }: TreeOptions = {}): Read<TreeReading> {
  return attempt(() => {
    const text = plain(source);
    return orRefuseForeign(text, () => {
      const parts = partsOf(text);
      parts.levels = levels ?? parts.levels;
      const { tree, kind } = treeOfParts(parts, branching ?? parts.branching);
      return { tree, root: parts.root, levels: parts.levels, summary: `Read as ${kind}.`, warnings: parts.warnings };
    });
  });
}

function partsOf(text: string): Parts {
  const parts: Parts = { literals: [], row: [], warnings: [], leaves: 0, lastLine: 1 };
  const { literals, row, warnings } = parts;
  for (let at = 0, line = 1; at < text.length; ) {
    const end = text.indexOf("\n", at) + 1 || text.length + 1;
    const head = text.slice(at, Math.min(end - 1, at + 200));
    const [, isRoot, value] = SETTING.exec(head) ?? [];
    const levels = LEVELS.exec(head)?.[1];
    const label = LABEL.exec(head)?.[0] ?? "";
    if (value === undefined && /[[({]/.test(head[label.length] ?? "")) {
      const literal = readLiteral(text, at + label.length, line);
      const isMore = literals.length > 0 && isDictionary(literals[0]) && isDictionary(literal.value);
      if (literals.length + row.length > 0 && !isMore)
        refuse(line, "a second tree begins here. Put one pair of brackets around the whole.");
      const written = text.slice(at, literal.end);
      if (/\d *; *-?\d/.test(written) && /\d,\d/.test(written)) {
        refuse(line, "both commas and semicolons stand between leaves. Use one of them, and a point in a fraction.");
      }
      literals.push(literal.value);
      ({ end: at, line } = literal);
      continue;
    }
    const rest = text.slice(at + label.length, end - 1).replace(/(?:#|\/\/|^```).*/, "");
    const isFirst = literals.length + row.length === 0;
    if (levels !== undefined) {
      parts.levels = readLevels(levels, line);
    } else if (
      literals.length > 0 &&
      label.includes("=") &&
      !/^(?:max|min)$/i.test(value ?? "") &&
      (isRoot || !value)
    ) {
      refuse(
        line,
        `${quoted(head)} is a line of a script, which is not run. Paste only the tree, and "root: min" if MIN moves first.`,
      );
    } else if (isRoot) {
      if (!/^(?:max|min)$/i.test(value)) refuse(line, 'write "root: max" or "root: min".');
      parts.root = value.toLowerCase() as Player;
    } else if (value !== undefined) {
      if (!/^\d+$/.test(value) || Number(value) < 2) refuse(line, "the branching factor is a whole number from 2.");
      parts.branching = Number(value);
    } else if (isFirst && warnings.length < 8 && /^\p{L}/u.test(rest) && !/\d[\s,;]+-?\d+[\s,;]+-?\d/.test(head)) {
      warnings.push({ line, text: `${quoted(head)} was skipped as a heading.` });
    } else {
      for (const leaf of leavesIn(parts, rest, line)) {
        if (literals.length > 0) refuse(line, `the leaf ${leaf} stands outside the tree's brackets.`);
        row.push(leaf);
      }
    }
    at = end;
    line++;
  }
  return parts;
}

function treeOfParts(parts: Parts, branching: number | undefined): { tree: Tree; kind: string } {
  const { literals, warnings } = parts;
  const [literal] = literals;
  if (literal && isDictionary(literal))
    return described(treeOfDictionaries(literals, warnings), "a dictionary of children, with");
  if (literal && beginsWithName(literal)) return described(treeOfNamedLists(literal), "named lists, with");
  const tree = literal ? treeOfLists(parts, literal, 0) : parts.row;
  if (!Array.isArray(tree)) return described(tree, "a nested list of");
  if (tree.length === 0) refuse(undefined, `no tree was found. ${EXAMPLE}`);
  const isFlat = tree.every((part) => typeof part === "number");
  if (isFlat && branching !== undefined) {
    const kind = `a row of ${counted(tree.length, "leaf", "leaves")}, with ${branching} children to a node`;
    return { tree: grouped(tree, branching, parts.lastLine), kind };
  }
  if (!literal) refuse(parts.lastLine, `a row of leaves needs a line such as "branching: 2", or brackets. ${EXAMPLE}`);
  const warn = (text: string): unknown => warnings.push({ line: literal.line, text });
  if (isFlat && tree.length >= FEWEST_GROUPED)
    warn(
      'all these leaves were read as children of the root. For a deeper tree, use --branching or add a line such as "branching: 2".',
    );
  if (isMatrix(tree))
    warn('the text also fits a matrix. For that, use --input matrix or add the line "input: matrix".');
  return described(tree, "a nested list of");
}

function described(tree: Tree, kind: string): { tree: Tree; kind: string } {
  return { tree, kind: `${kind} ${counted(countLeaves(tree), "leaf", "leaves")}` };
}

function isDictionary(literal: Literal): boolean {
  return literal.items?.[0]?.key !== undefined && !(literal.isInSquareBrackets && givesOdds(literal));
}

function givesOdds({ items = [] }: Literal): boolean {
  return items.some(({ key }) => key && isNumber(key.text.replace(/ *[%/].*/, "")));
}

/** Square, and with zeros down its diagonal. */
function isMatrix(rows: readonly Tree[]): boolean {
  return rows.length > 2 && rows.every((row, at) => Array.isArray(row) && row.length === rows.length && row[at] === 0);
}

function treeOfLists(parts: Parts, literal: Literal, depth: number): Tree {
  const { items = [], line } = literal;
  const odds = givesOdds(literal) ? readOdds(literal) : undefined;
  const children = items.flatMap((item): Tree[] => {
    if (item.key && !odds) refuse(item.line, `a dictionary stands inside a list. ${EXAMPLE}`);
    return item.items ? [treeOfLists(parts, item, depth + 1)] : leavesIn(parts, item.text, item.line);
  });
  if (children.length === 0) refuse(line, "a pair of brackets is empty. Every node needs a leaf below it.");
  if (!odds) return children;
  if (odds.length !== children.length) refuse(line, "each probability needs one child, and a comma after it.");
  if (!isLevelOfChance(parts, depth))
    refuse(
      line,
      `a node at depth ${depth} gives odds, but a player moves there. Name who moves on each level, with --levels or a line such as "levels: max, chance, min".`,
    );
  return { odds, children };
}

/** Unless the levels are named, chance moves on every other one, from the root if that gives odds. */
function isLevelOfChance({ levels, literals: [root] }: Parts, depth: number): boolean {
  return levels ? levels[depth % levels.length] === "chance" : (depth % 2 === 0) === givesOdds(root);
}

function leavesIn(parts: Parts, words: string, line: number): number[] {
  if (words !== "") parts.lastLine = line;
  // Between semicolons or tabs, a comma is a decimal one.
  return Array.from(words.matchAll(/\d[;\t]/.test(words) ? /[^\s;|"]+/g : /[^\s,;|"]+/g), ([word]) => {
    if (++parts.leaves > MAX_LEAVES)
      refuse(line, `the tree has more than ${figure(MAX_LEAVES)} leaves, which is the limit.`);
    if (/[\])}]/.test(word)) refuse(line, `${quoted(word)} closes a bracket that was never opened.`);
    return readNumber(word, "leaf", line);
  });
}

/** A leaf's value that is typed in place. */
export function parseLeaf(typed: string): Read<number> {
  return attempt(() => readNumber(plain(typed).trim(), "leaf", undefined));
}

function grouped(leaves: readonly Tree[], factor: number, line: number): Tree {
  let full = factor;
  while (full < leaves.length) full *= factor;
  if (full !== leaves.length) {
    const sizes = full > factor ? `${figure(full / factor)} or ${figure(full)}` : figure(full);
    refuse(line, `a branching factor of ${factor} needs ${sizes} leaves, and there are ${figure(leaves.length)}.`);
  }
  let level = leaves;
  while (level.length > factor) {
    const below = level;
    level = range(below.length / factor).map((node) => below.slice(node * factor, (node + 1) * factor));
  }
  return level;
}
