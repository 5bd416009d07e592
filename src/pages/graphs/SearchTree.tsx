import { type ReactNode, useMemo, useRef } from "react";
import { counted } from "../../common/words";
import type { Run } from "../../games/graphs/run";
import { MEASURES } from "../../games/graphs/story";
import { pathTo } from "../../games/graphs/trace";
import { usePalette } from "../../shell/ui/usePalette";
import { boundsOf, PILL_HEIGHT, pillWidth } from "./geometry";
import { noteOn } from "./graphScene";
import styles from "./graphs.module.css";
import { Pill, type Tone } from "./Pill";
import { Sheet } from "./Sheet";
import { layOutTree } from "./treeLayout";

const ROW = 94;
/** Of a larger tree, only the current path and its nodes' children are drawn. */
const MOST_DRAWN = 120;

/** The tree that a search has grown by one step. */
export function SearchTree({ run, step, isPractice }: { run: Run; step: number; isPractice: boolean }): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const palette = usePalette(frame);
  const { nodes, steps } = run.trace;
  const { kind, node: current, root, end, frontier } = steps[step];
  const path = useMemo(() => new Set(pathTo(run.trace, current).slice(-MOST_DRAWN / 3)), [run, current]);
  const placed = useMemo(() => {
    const children = new Map<number, number[]>();
    for (let node = root + 1; node < end; node++) {
      const { parent } = nodes[node];
      if (end - root <= MOST_DRAWN || path.has(parent)) children.set(parent, [...(children.get(parent) ?? []), node]);
    }
    const width = (node: number): number => Math.max(52, pillWidth(nodes[node].name));
    const [top] = end - root <= MOST_DRAWN ? [root] : path;
    return layOutTree(top, (node) => children.get(node), width, ROW);
  }, [nodes, root, end, path]);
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
  const lines = (isLit: boolean): string =>
    placed
      .map(({ x, y, parent, data }) =>
        parent && path.has(data) === isLit
          ? `M${parent.x} ${parent.y + PILL_HEIGHT / 2 + (MEASURES[run.setup.algorithm] ? 21 : 0)}L${x} ${y - PILL_HEIGHT / 2}`
          : "",
      )
      .join("");
  const focus = placed.find(({ data }) => data === current);

  return (
    <div ref={frame} className={styles.frame}>
      <Sheet
        label={`The search tree so far, of ${counted(end - root, "node")}.`}
        fileName="search-tree.svg"
        bounds={boundsOf(placed.map(({ x, y, data }) => [x, y, pillWidth(nodes[data].name) / 2 + 14, 32, 56]))}
        focus={focus && [focus.x, focus.y + ROW / 2]}
      >
        {(isInSight) => (
          <>
            <path d={lines(false)} stroke={palette.edge} />
            <path d={lines(true)} stroke={palette.accent} strokeWidth={3.5} />
            {placed
              .filter(({ x, y }) => isInSight([x, y]))
              .map(({ x, y, data }) => (
                <Pill
                  key={data}
                  name={nodes[data].name}
                  x={x}
                  y={y}
                  tone={toneOf(data)}
                  below={nodes[data].fate === "duplicate" ? undefined : noteOn(run, nodes[data], isPractice)}
                  palette={palette}
                />
              ))}
          </>
        )}
      </Sheet>
    </div>
  );
}
