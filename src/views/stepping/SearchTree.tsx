import { type ReactNode, useMemo } from "react";
import { counted, figure } from "../../common/words";
import { type GraphTrace, type SearchNode, wayAt } from "../../games/graphs/trace";
import { NONE } from "../../search/nodes";
import { type Bounds, boundsOf } from "../../shell/ui/bounds";
import { layOutTree } from "../../shell/ui/tree/layout";
import { usePalette } from "../../shell/ui/usePalette";
import { PILL_HEIGHT, type Point, pillWidth } from "./geometry";
import { Pill, type Tone } from "./Pill";
import { Sheet } from "./Sheet";
import type { Picture } from "./svgFile";

const ROW = 94;
/** Of a larger tree, only the current path and its nodes' children are drawn. */
const MOST_DRAWN = 120;

interface SearchTreeProps {
  trace: GraphTrace;
  step: number;
  /** What is written under a node. */
  noteOn(node: SearchNode): string | undefined;
}

type Placed = ReturnType<typeof layOutTree<number>>;

/** With a path, only that and its nodes' children. */
function layOut({ nodes, steps }: GraphTrace, step: number, path?: ReadonlySet<number>): Placed {
  const { root, end } = steps[step];
  const children = new Map<number, number[]>();
  for (let node = root; node < end; node++) {
    const { parent } = nodes[node];
    if (path && !path.has(parent)) continue;
    if (!children.has(parent)) children.set(parent, []);
    children.get(parent)?.push(node);
  }
  const widthOf = (node: number): number => Math.max(52, pillWidth(nodes[node].name));
  // A search from both ends has several roots. They hang from one that is not drawn.
  if (path) children.set(NONE, [...path].slice(0, 1));
  return layOutTree(NONE, { childrenOf: (node) => children.get(node), widthOf, rowHeight: ROW }).slice(1);
}

/** The tree that a search over named states has grown by one step. States that are boards have `TreeView`. */
export function SearchTree({ trace, step, noteOn }: SearchTreeProps): ReactNode {
  const palette = usePalette();
  const { nodes, steps } = trace;
  const { kind, node: current, root, end, frontier } = steps[step];
  const path = useMemo(() => new Set(wayAt(trace, step).slice(-MOST_DRAWN / 3)), [trace, step]);
  const isWhole = end - root <= MOST_DRAWN;
  const placed = useMemo(() => layOut(trace, step, isWhole ? undefined : path), [trace, step, isWhole, path]);
  const waiting = new Set(frontier);
  const taken = new Set(
    steps.slice(0, step + 1).flatMap((past) => (past.kind === "start" || past.kind === "skip" ? [] : [past.node])),
  );
  const toneOf = (node: number): Tone =>
    node === current && kind !== "start"
      ? "current"
      : waiting.has(node)
        ? "waiting"
        : taken.has(node)
          ? "done"
          : "dropped";
  const lines = (drawn: Placed, isLit: boolean): string =>
    drawn
      .map(({ x, y, parent, data }) =>
        parent && parent.data !== NONE && path.has(data) === isLit
          ? `M${parent.x} ${parent.y + PILL_HEIGHT / 2 + (noteOn(nodes[parent.data]) ? 21 : 0)}L${x} ${y - PILL_HEIGHT / 2}`
          : "",
      )
      .join("");
  const focus = placed.find(({ data }) => data === current);
  const boundsAround = (drawn: Placed): Bounds =>
    boundsOf(drawn.map(({ x, y, data }) => [x, y, pillWidth(nodes[data].name) / 2 + 14, 32, 56]));

  function shapes(drawn: Placed, isInSight: (point: Point) => boolean): ReactNode {
    return (
      <>
        <path d={lines(drawn, false)} stroke={palette.edge} />
        <path d={lines(drawn, true)} stroke={palette.accent} strokeWidth={3.5} />
        {drawn
          .filter(({ x, y }) => isInSight([x, y]))
          .map(({ x, y, data }) => (
            <Pill
              key={data}
              name={nodes[data].name}
              x={x}
              y={y}
              tone={toneOf(data)}
              below={nodes[data].fate === "duplicate" ? undefined : noteOn(nodes[data])}
              palette={palette}
            />
          ))}
      </>
    );
  }

  function whole(): Picture {
    const all = layOut(trace, step);
    return { bounds: boundsAround(all), shapes: shapes(all, () => true) };
  }

  const note = `${figure(placed.length)} of ${counted(end - root, "node")} are drawn. The export has them all.`;
  return (
    <Sheet
      label={`The search tree so far, of ${counted(end - root, "node")}.`}
      fileName="search-tree.svg"
      bounds={boundsAround(placed)}
      focus={focus && [focus.x, focus.y + ROW / 2]}
      part={placed.length < end - root ? { note, whole } : undefined}
    >
      {(isInSight) => shapes(placed, isInSight)}
    </Sheet>
  );
}
