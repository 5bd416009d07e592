import { range } from "../../../common/range";
import { counted, figure } from "../../../common/words";
import { MAX_LEAVES } from "../limits";
import type { Player, Tree } from "../trees/tree";
import { quoted } from "../words";
import { attempt, type Read, refuse, type Warning } from "./fault";
import { type Literal, readLiteral } from "./literal";
import { plain, readNumber } from "./text";

export interface TreeReading {
  readonly tree: Tree;
  /** Who moves first, if the text says. */
  readonly root?: Player;
  readonly summary: string;
  readonly warnings: readonly Warning[];
}

const SETTING = /^[\s"]*(?:(root|first|player)|b|branching(?:[ _]?factor)?)[\s:=,;"]+([^\s,;"#]+)[\s,;"]*(?:#.*)?$/i;
const LABEL = /^[\s"]*(?:(?:(?:const|let|var) )?\p{L}[\p{L}_ ]{0,40}[:=]|leaves\b)?[\s,;"]*/iu;
const EXAMPLE = "A game tree is a nested list of its leaves, as in [[3, 5], [2, 9]].";

/** Whether a text is more likely a game tree than a graph: its brackets hold only numbers, or it gives a branching. */
export function looksLikeTree(text: string): boolean {
  const head = text.slice(0, 4096).normalize("NFKC").replace(/#.*/g, "");
  if (/^[\s"]*branching/im.test(head)) return true;
  return (
    /^[\s"]*(?:[\w ]{1,40}[:=]\s*)?[[(][\s\d[\](),;."−+-]*$/m.test(head) && !/\{|^\s*(?:start|goal|edges)/im.test(head)
  );
}

/** A nested list, or a flat row of leaves with a branching factor, which `branching` gives in place of the text. */
export function parseTree(source: string, branching?: number): Read<TreeReading> {
  return attempt(() => {
    const text = plain(source);
    const warnings: Warning[] = [];
    const parts: Tree[] = [];
    let [factor, leaves, lastLine] = [branching, 0, 1];
    let root: Player | undefined;

    function leavesIn(words: string, line: number): number[] {
      lastLine = line;
      // Between semicolons or tabs, a comma is a decimal one.
      return Array.from(words.matchAll(/\d[;\t]/.test(words) ? /[^\s;|"]+/g : /[^\s,;|"]+/g), ([word]) => {
        if (++leaves > MAX_LEAVES)
          refuse(line, `the tree has more than ${figure(MAX_LEAVES)} leaves, which is the limit.`);
        if (/[\])}]/.test(word)) refuse(line, `${quoted(word)} closes a bracket that was never opened.`);
        return readNumber(word, "leaf", line);
      });
    }

    function treeOf({ items = [], line }: Literal): Tree {
      const children = items.flatMap((item): Tree[] => {
        if (item.key) refuse(item.line, `this is a dictionary. ${EXAMPLE}`);
        return item.items ? [treeOf(item)] : leavesIn(item.text, item.line);
      });
      return children.length > 0
        ? children
        : refuse(line, "a pair of brackets is empty. Every node needs a leaf below it.");
    }

    for (let at = 0, line = 1; at < text.length; ) {
      const end = text.indexOf("\n", at) + 1 || text.length + 1;
      const head = text.slice(at, Math.min(end - 1, at + 200));
      const [, isRoot, value] = SETTING.exec(head) ?? [];
      const label = LABEL.exec(head)?.[0] ?? "";
      if (value === undefined && /[[({]/.test(head[label.length] ?? "")) {
        if (parts.length > 0) refuse(line, "a second tree begins here. Put one pair of brackets around the whole.");
        const literal = readLiteral(text, at + label.length, line);
        const written = text.slice(at, literal.end);
        if (/\d *; *-?\d/.test(written) && /\d,\d/.test(written)) {
          refuse(line, "both commas and semicolons stand between leaves. Use one of them, and a point in a fraction.");
        }
        parts.push(treeOf(literal.value));
        ({ end: at, line } = literal);
        continue;
      }
      const rest = text.slice(at + label.length, end - 1).replace(/(?:#|\/\/|^```).*/, "");
      if (isRoot) {
        if (!/^(?:max|min)$/i.test(value)) refuse(line, 'write "root: max" or "root: min".');
        root = value.toLowerCase() as Player;
      } else if (value !== undefined) {
        if (!/^\d+$/.test(value) || Number(value) < 2) refuse(line, "the branching factor is a whole number from 2.");
        factor = branching ?? Number(value);
      } else if (
        parts.length === 0 &&
        warnings.length < 8 &&
        /^\p{L}/u.test(rest) &&
        !/\d[\s,;]+-?\d+[\s,;]+-?\d/.test(head)
      ) {
        warnings.push({ line, text: `${quoted(head)} was skipped as a heading.` });
      } else {
        for (const leaf of leavesIn(rest, line)) {
          if (typeof parts[0] === "object") refuse(line, `the leaf ${leaf} stands outside the tree's brackets.`);
          parts.push(leaf);
        }
      }
      at = end;
      line++;
    }

    const [first] = parts;
    if (first === undefined) refuse(undefined, `no tree was found. ${EXAMPLE}`);
    const row = typeof first === "number" ? parts : first;
    const isFlat = row.every((part) => typeof part === "number");
    if (factor !== undefined && isFlat) {
      const summary = `Read as a row of ${counted(leaves, "leaf", "leaves")}, with ${factor} children to a node.`;
      return { tree: grouped(row, factor, lastLine), root, summary, warnings };
    }
    if (row === parts) refuse(lastLine, `a row of leaves needs a line such as "branching: 2", or brackets. ${EXAMPLE}`);
    return { tree: row, root, summary: `Read as a nested list of ${counted(leaves, "leaf", "leaves")}.`, warnings };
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
