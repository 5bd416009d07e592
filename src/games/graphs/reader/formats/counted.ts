// As a programming judge gives a graph: `n m`, then m edges, then perhaps a line with the start and the goal.
import { counted as countOf } from "../../../../common/words";
import { cellsOf, separatorOf } from "../cells";
import { addEdge, addNumberedNodes, addSetting, type Draft } from "../draft";
import { refuse } from "../fault";
import type { Format } from "../format";
import type { Line } from "../line";
import type { Sheet } from "../sheet";
import { checkLength, MAX_TITLES, refuseLine, withoutTitles } from "../strays";

interface Layout {
  readonly head: Line;
  /** Of nodes and of edges, and any further numbers of their line. */
  readonly counts: readonly number[];
  readonly rows: readonly { readonly line: Line; readonly cells: readonly string[] }[];
}

const COUNTS = /^\d{1,9}(?:[\s,;]{1,9}\d{1,9}){1,3}$/;

export const counted: Format<Sheet> = {
  isMine({ lines }) {
    const layout = layoutOf(lines);
    return layout !== undefined && hasItsEdges(layout) && namesOf(layout).size <= layout.counts[0];
  },
  /** Two counts cannot be an edge if the others have costs, or if both counts are exact. */
  isSurelyMine({ lines }) {
    const layout = layoutOf(lines);
    if (layout?.counts.length !== 2) return false;
    const [nodeCount, edgeCount] = layout.counts;
    if (layout.rows[0].cells.length === 3) return hasItsEdges(layout) || namesOf(layout).size <= nodeCount;
    return layout.rows.length === edgeCount && namesOf(layout).size === nodeCount;
  },
  read({ lines }, draft) {
    const layout =
      layoutOf(lines) ?? refuse(lines[0]?.number, 'the first line must count the nodes and edges, as in "5 7".');
    const { head, counts, rows } = layout;
    const [nodeCount, edgeCount] = counts;
    withoutTitles(draft, lines, ({ number }) => number < head.number);
    if (!hasItsEdges(layout))
      refuse(
        head.number,
        `this line counts ${countOf(edgeCount, "edge")}, and ${countOf(rows.length, "line")} follow.`,
      );
    const width = rows[0]?.cells.length;
    for (const { line, cells } of rows.slice(0, edgeCount)) {
      checkLength(line);
      if (line.link || cells.length < 2 || cells.length > 3) refuseLine(line, "is not two names and perhaps a cost.");
      addEdge(draft, "list", line.number, cells[0], cells[1], cells[2]);
    }
    if (rows[edgeCount]) addQuery(draft, rows[edgeCount]);
    const names = [...namesOf(layout)];
    const first = names.includes("0") ? 0 : 1;
    if (names.every((name) => /^\d+$/.test(name) && Number(name) < first + nodeCount))
      addNumberedNodes(draft, head.number, first, nodeCount);

    const warn = (text: string): unknown => draft.warnings.push({ line: head.number, text });
    if (names.length > nodeCount)
      warn(`this line counts ${countOf(nodeCount, "node")}, and the edges have ${names.length}.`);
    if (counts.length > 2) warn("only the first two numbers of this line were read, as the counts of nodes and edges.");
    else if (width === 2)
      warn('this line was read as the counts of nodes and edges. If it is an edge, add the line "input: edges".');
    // Such lists often join two nodes twice, from either end.
    draft.isDirected ??= false;
  },
};

function layoutOf(lines: readonly Line[]): Layout | undefined {
  const at = lines.slice(0, MAX_TITLES).findIndex(({ text }) => !/^\p{L}/u.test(text));
  const head = lines[at];
  if (!head || !COUNTS.test(head.text) || at === lines.length - 1 || lines[at + 1].link) return undefined;
  const counts = head.text.split(/\D+/).map(Number);
  // This spares a long list of numbered edges from being split twice.
  if (counts.length > 2 && ![1, 2].includes(lines.length - at - counts[1])) return undefined;
  const below = lines.slice(at + 1);
  const separator = separatorOf(below);
  return { head, counts, rows: below.map((line) => ({ line, cells: cellsOf(line, separator) })) };
}

function hasItsEdges({ counts: [, edgeCount], rows }: Layout): boolean {
  return (
    edgeCount > 0 && (rows.length === edgeCount || (rows.length === edgeCount + 1 && rows[edgeCount].cells.length < 3))
  );
}

function namesOf({ counts, rows }: Layout): Set<string> {
  return new Set(rows.slice(0, counts[1]).flatMap(({ cells }) => cells.slice(0, 2)));
}

/** A line such as `start: 2` overrules it. */
function addQuery(draft: Draft, { line, cells }: Layout["rows"][number]): void {
  if (draft.said.start.length === 0) addSetting(draft, "start", line.number, cells.slice(0, 1));
  if (draft.said.goal.length === 0) addSetting(draft, "goal", line.number, cells.slice(1));
  draft.notes.push(`Line ${line.number} gives the start${cells.length > 1 ? " and the goal" : ""}.`);
}
