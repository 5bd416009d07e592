import { memo, type ReactNode, useMemo } from "react";
import { counted } from "../../common/words";
import { type TreeRun, type TreeStep, treeAt } from "../../games/graphs/trees/run";
import type { TreeNode } from "../../games/graphs/trees/tree";
import { makeOdds, withInfinity } from "../../games/graphs/words";
import { boundsOf } from "../../shell/ui/bounds";
import { layOutTree } from "../../shell/ui/tree/layout";
import { type Palette, usePalette } from "../../shell/ui/usePalette";
import type { Point } from "../stepping/geometry";
import { Caption } from "../stepping/Pill";
import { Sheet } from "../stepping/Sheet";

const ROW = 104;

const signed = (value: number): string => withInfinity(value).replace("-", "−");
const leafWidth = (value = 0): number => Math.max(36, 10 * signed(value).length + 14);

interface KnotProps {
  node: TreeNode;
  x: number;
  y: number;
  latest?: TreeStep;
  isCut: boolean;
  isCurrent: boolean;
  isAsked: boolean;
  showsWindow: boolean;
  /** Its value may be an average, which has room for two decimals. */
  isAveraged: boolean;
  palette: Palette;
}

/** A leaf is a square. MAX points up, MIN down and chance is round, with the best value so far inside. */
const Knot = memo(function Knot(props: KnotProps): ReactNode {
  const { node, x, y, latest, isCut, isCurrent, isAsked, showsWindow, isAveraged, palette } = props;
  const { name, player, value } = node;
  const look = {
    fill: isCurrent ? palette.accent : latest?.isDone ? palette.tint : palette.panel,
    stroke: latest || isCurrent ? palette.accent : palette.edge,
    strokeWidth: latest && !latest.isDone ? 3 : 1.5,
    strokeDasharray: isCut ? "4 3" : undefined,
  };
  const ink = isCurrent ? palette.panel : isCut ? palette.muted : palette.text;
  const up = player === "max" ? 1 : -1;
  const isChance = node.odds !== undefined;
  // Part of an average is no estimate of it, so a chance node stays empty until it is done.
  const best = latest?.child && (latest.isDone || !isChance) ? latest.value : undefined;
  const shown = value ?? (best !== undefined && isAveraged ? Number(best.toFixed(2)) : best);
  return (
    <g transform={`translate(${x} ${y})`}>
      {isChance ? (
        <circle r={24} {...look} />
      ) : value === undefined ? (
        <path d={`M0 ${-26 * up}L28 ${20 * up}H-28z`} strokeLinejoin="round" {...look} />
      ) : (
        <rect x={-leafWidth(value) / 2} y={-18} width={leafWidth(value)} height={36} rx={6} {...look} />
      )}
      {(shown !== undefined || isAsked) && (
        <text y={value === undefined && !isChance ? 6 * up : 0} fontSize={17} fontWeight={isCut ? 400 : 600} fill={ink}>
          {shown === undefined || isAsked ? "?" : signed(shown)}
        </text>
      )}
      {name && (
        <Caption
          x={isChance ? -28 : -20}
          y={isChance ? -12 : -12 * up}
          anchor="end"
          text={name}
          colour="muted"
          palette={palette}
          isBold
        />
      )}
      {showsWindow && latest && value === undefined && (
        <>
          <Caption x={31} y={-9} anchor="start" text={`α ${signed(latest.alpha)}`} colour="accent" palette={palette} />
          <Caption x={31} y={9} anchor="start" text={`β ${signed(latest.beta)}`} colour="warm" palette={palette} />
        </>
      )}
    </g>
  );
});

interface TreeDrawingProps {
  nodes: readonly TreeNode[];
  /** The search, and the step of it to show. */
  run?: TreeRun;
  step: number;
  current?: number;
  /** The current node's value is the open question. */
  isAsked?: boolean;
  onPick?(node: number | undefined): void;
}

export function TreeDrawing({ nodes, run, step, current, isAsked = false, onPick }: TreeDrawingProps): ReactNode {
  const palette = usePalette();
  const { points, bounds } = useMemo(() => {
    const widthOf = (node: number): number =>
      nodes[node].value === undefined
        ? 116
        : Math.max(leafWidth(nodes[node].value), nodes[nodes[node].parent].odds ? 60 : 0);
    const placed = layOutTree(0, { childrenOf: (node) => nodes[node].children, widthOf, rowHeight: ROW });
    placed.sort((a, b) => a.data - b.data);
    return {
      points: placed,
      bounds: boundsOf(
        placed.map(({ x, y, data }) => [x + (nodes[data].name ? 16 : 0), y, widthOf(data) / 2 + 10, 40, 52]),
      ),
    };
  }, [nodes]);
  const shown = run ? treeAt(run, step) : [];
  const path = new Set<number>();
  for (let node = current ?? -1; node >= 0; node = nodes[node].parent) path.add(node);

  function edges(isInSight: (from: Point, to: Point) => boolean): ReactNode {
    const odds: ReactNode[] = [];
    const lines = { plain: "", lit: "", cut: "", slash: "" };
    for (const [node, { parent }] of nodes.entries()) {
      if (parent < 0) continue;
      const [from, to] = [points[parent], points[node]];
      if (!isInSight([from.x, from.y], [to.x, to.y])) continue;
      const isCut = shown[node]?.isCut;
      lines[isCut ? "cut" : path.has(node) ? "lit" : "plain"] += `M${from.x} ${from.y + 20}L${to.x} ${to.y - 18}`;
      const chance = nodes[parent].odds?.[nodes[parent].children.indexOf(node)];
      if (chance !== undefined) {
        const [x, y] = [0.35 * from.x + 0.65 * to.x, 0.35 * from.y + 0.65 * to.y - 6];
        odds.push(
          <g key={node}>
            {/* A caption's halo would let the edge show through above a decimal point. */}
            <circle cx={x} cy={y} r={10} fill={palette.panel} />
            <Caption x={x} y={y} text={makeOdds(chance).slice(0, 7)} colour="warm" palette={palette} />
          </g>,
        );
      }
      if (isCut && !shown[parent].isCut)
        lines.slash += `M${(from.x + 2 * to.x) / 3 - 8} ${(from.y + 2 * to.y) / 3 - 14}l16 16m0 -16l-16 16`;
    }
    return (
      <>
        <path d={lines.plain} stroke={palette.edge} strokeWidth={1.5} />
        <path d={lines.cut} stroke={palette.edge} strokeDasharray="4 4" />
        <path d={lines.lit} stroke={palette.accent} strokeWidth={4} />
        <path d={lines.slash} stroke={palette.bad} strokeWidth={3.5} strokeLinecap="round" />
        {odds}
      </>
    );
  }
  const focus = current === undefined || (step === 0 && !onPick) ? undefined : points[current];

  return (
    <Sheet
      label={`A game tree of ${counted(nodes.filter(({ name }) => !name).length, "leaf", "leaves")}.`}
      fileName="game-tree.svg"
      bounds={bounds}
      focus={focus && [focus.x, focus.y]}
      onBlank={() => onPick?.(undefined)}
    >
      {(isInSight) => (
        <>
          {edges(isInSight)}
          {[...nodes.entries()]
            .filter(([at]) => isInSight([points[at].x, points[at].y]))
            .map(([at, node]) => (
              <g key={at} {...(onPick && { "data-picks": true, onClick: () => onPick(at) })}>
                <Knot
                  node={node}
                  x={points[at].x}
                  y={points[at].y}
                  latest={shown[at]?.latest}
                  isCut={shown[at]?.isCut ?? false}
                  isCurrent={at === current}
                  isAsked={isAsked && at === current}
                  showsWindow={run?.setup.algorithm === "alphabeta"}
                  isAveraged={run?.setup.algorithm === "expectimax"}
                  palette={palette}
                />
              </g>
            ))}
        </>
      )}
    </Sheet>
  );
}
