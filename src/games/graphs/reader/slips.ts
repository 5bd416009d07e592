// Slips in typing, each of which would make a new node.
import { MAX_NAMES_COMPARED } from "../limits";
import { quoted } from "../words";
import type { Draft } from "./draft";
import type { Warning } from "./fault";

const KEYWORDS = ["start", "goal", "goals", "nodes", "directed"];
/** Shorter names are often one letter apart on purpose. */
const SHORTEST_COMPARED = 4;

/** Warns of names that differ only in case, and of a name that is used once and is one slip from another. */
export function findSlips({ edges, estimates, said }: Draft): Warning[] {
  const uses = new Map<string, { line: number; count: number }>();
  function use(name: string, line: number): void {
    const known = uses.get(name);
    if (known) known.count++;
    else uses.set(name, { line, count: 1 });
  }
  for (const { from, to, line } of edges) {
    use(from, line);
    use(to, line);
  }
  for (const { name, line = 1 } of said.node) use(name, line);
  for (const { name } of [...said.start, ...said.goal, ...estimates]) if (uses.has(name)) use(name, 0);

  const warnings: Warning[] = [];
  const byCase = new Map<string, string>();
  const compared = uses.size <= MAX_NAMES_COMPARED ? [...uses.keys()] : [];
  const pointedAt = new Set<string>();
  for (const [name, { line, count }] of uses) {
    const twin = byCase.get(name.toLowerCase());
    byCase.set(name.toLowerCase(), name);
    if (twin !== undefined) {
      const text = `${quoted(name)} and ${quoted(twin)} of line ${uses.get(twin)?.line} differ only in case, and are two nodes.`;
      warnings.push({ line, text });
    }
    const near = count === 1 && !pointedAt.has(name) ? compared.find((other) => isMistyped(name, other)) : undefined;
    if (near === undefined) continue;
    pointedAt.add(near);
    warnings.push({ line, text: `${quoted(name)} is used only here. Did you mean ${quoted(near)}?` });
  }
  return warnings;
}

/** `Room 1` and `Room 2`, or `CityA` and `CityB`, are a series and no slip. */
function isMistyped(name: string, other: string): boolean {
  if (Math.max(name.length, other.length) < SHORTEST_COMPARED || !isOneSlip(name, other)) return false;
  const stem = (text: string): string => text.replace(/\d+|[ _-]\p{L}$|(?<=\p{Ll})\p{Lu}$|'+$/gu, "").toLowerCase();
  return stem(name) !== stem(other);
}

/** Whether one letter is added, lost or changed, or two neighbours are swapped. */
function isOneSlip(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1 || a === b) return false;
  const [one, other] = differences(a, b);
  return Math.max(one.length, other.length) === 1 || (one.length === 2 && other === one[1] + one[0]);
}

/** What is left of two texts without the beginning and the end that they share. */
function differences(a: string, b: string): [string, string] {
  let [head, tail] = [0, 0];
  while (head < a.length && a[head] === b[head]) head++;
  while (head + tail < Math.min(a.length, b.length) && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  return [a.slice(head, a.length - tail), b.slice(head, b.length - tail)];
}

/** The setting that a word such as `gaol` is one slip from. */
export function keywordLike(word: string): string | undefined {
  return KEYWORDS.find((keyword) => isOneSlip(word.toLowerCase(), keyword));
}

/** Offers a name that differs in case or accents, or by a slip of one or two neighbouring letters. */
export function hint(typed: string, names: readonly string[]): string {
  const folded = (name: string): string =>
    name
      .normalize("NFD")
      .replace(/[\p{M}\s_]/gu, "")
      .toLowerCase();
  const sought = folded(typed);
  const isNear = (name: string): boolean => {
    const [one, other] = differences(sought, name);
    return Math.max(one.length, other.length) <= 2 && sought.length - one.length >= 3;
  };
  const near = names.find((name) => folded(name) === sought) ?? names.find((name) => isNear(folded(name)));
  return near === undefined ? "" : ` Did you mean ${quoted(near)}?`;
}
