// Our own notation: `A - B: 3` runs both ways, and `A -> B: 3` one way.
import { quoted } from "../../words";
import { addEdge, type Draft } from "../draft";
import type { Format } from "../format";
import { type Line, mostOf, unmask } from "../line";
import { type Link, SIGN } from "../link";
import type { Sheet } from "../sheet";
import {
  addBareEstimate,
  addStrayEdge,
  bareEstimateIn,
  isUnrelated,
  plainEdgeIn,
  refuseLine,
  withoutTitles,
} from "../strays";
import { isNumber } from "../text";

const EXAMPLE = 'Write one edge a line, as in "A - B: 3".';

export const plyground: Format<Sheet> = {
  isMine: ({ lines }) =>
    mostOf(
      lines.filter((line) => line.link || !bareEstimateIn(line)),
      ({ link }) => link,
    ),
  read(sheet, draft) {
    const lines = withoutTitles(draft, sheet.lines, (line, at) => isTitle(line, sheet.lines.slice(at + 1)));
    const endsInCost = lastNumbersAreCosts(draft, lines);
    const isEveryCostGiven = lines.every(({ link }) => !link || link.cost !== undefined);
    for (const line of lines) {
      if (line.link) {
        checkOneEdge(line, line.link, isEveryCostGiven);
        addLink(draft, line, (endsInCost && withLastNumberAsCost(line.link)) || line.link);
      } else if (!addBareEstimate(draft, line) && !addStrayEdge(draft, line))
        refuseLine(line, `is not an edge. ${EXAMPLE}`);
    }
    warnOfJoinedCosts(draft);
  },
};

/** `Week 3 - Search` is a title above edges with costs that it shares no name with. */
function isTitle(line: Line, below: readonly Line[]): boolean {
  const { link } = line;
  if (!link) return !bareEstimateIn(line) && isUnrelated(plainEdgeIn(line) ?? [], below);
  const isProse = link.form === "dash" && link.cost === undefined && link.left.trim().includes(" ");
  return isProse && below.some((other) => plainEdgeIn(other)?.[2]) && isUnrelated([link.left, link.right], below);
}

/** `4 -> 5 6 2` lists neighbours, and so does `2 -> 1,6` beside edges that have no cost. */
function checkOneEdge(line: Line, { right, cost, mark }: Link, isEveryCostGiven: boolean): void {
  const isSeveralNumbers =
    cost === undefined
      ? /^\d+(?: +\d+){2,}$/.test(right)
      : mark === "," && /^\d+$/.test(right) && /^[\d, ]+$/.test(cost) && (!isEveryCostGiven || cost.includes(","));
  if (isSeveralNumbers || SIGN.test(right)) refuseLine(line, `is more than two names and a cost. ${EXAMPLE}`);
}

function addLink(draft: Draft, line: Line, { left, right, cost, form, isBack }: Link): void {
  const [from, to] = isBack ? [right, left] : [left, right];
  addEdge(draft, form, line.number, unmask(line, from), unmask(line, to), cost && unmask(line, cost));
}

function withLastNumberAsCost(link: Link): Link | undefined {
  const [, right, cost = ""] = (link.cost === undefined && /^(.*\S) +(\S+)$/.exec(link.right)) || [];
  return isNumber(cost) ? { ...link, right, cost } : undefined;
}

/** In `A -> B 3` the number is a cost, unless the text has names such as `Room 3`. */
function lastNumbersAreCosts({ said, estimates, warnings }: Draft, lines: readonly Line[]): boolean {
  const open = lines.find(({ link }) => link && withLastNumberAsCost(link));
  if (!open) return false;
  const ends = lines.flatMap((line) =>
    line.link
      ? [line.link.left, (withLastNumberAsCost(line.link) ?? line.link).right].map((end) => unmask(line, end))
      : [],
  );
  const others = [...said.start, ...said.goal, ...said.node, ...estimates].map(({ name }) => name);
  if ([...ends, ...others].some((name) => / \d+$/.test(name))) return false;
  const text = `the last number of ${quoted(unmask(open))} was read as its cost. If it is part of the name, add ": 1".`;
  warnings.push({ line: open.number, text });
  return true;
}

/** `A - B4`, among edges with costs, where `B4` is nowhere else. */
function warnOfJoinedCosts({ edges, warnings }: Draft): void {
  const suspects = edges.filter(({ cost, to }) => cost === undefined && /[^\d\s.]\d[\d.]*$/.test(to));
  if (suspects.length === 0 || edges.every(({ cost }) => cost === undefined)) return;
  const uses = new Map<string, number>();
  for (const name of edges.flatMap(({ from, to }) => [from, to])) uses.set(name, (uses.get(name) ?? 0) + 1);
  for (const { to, line } of suspects.filter(({ to }) => uses.get(to) === 1)) {
    const meant = to.replace(/\d[\d.]*$/, ": $&");
    warnings.push({ line, text: `${quoted(to)} is used only here, with no cost. Did you mean ${quoted(meant)}?` });
  }
}
