import { memo, type PointerEvent, type ReactNode, useMemo, useRef, useState } from "react";
import { counted } from "../../common/words";
import type { Verdict } from "../../games/graphs/estimates";
import { type Edge, type Graph, hasEstimates, isMap } from "../../games/graphs/graph";
import { boundsOf, type Reach } from "../../shell/ui/bounds";
import { type Palette, usePalette } from "../../shell/ui/usePalette";
import { type Size, useSize } from "../../shell/ui/useSize";
import { fittingScale } from "../../shell/ui/zoom";
import type { Places } from "../../workers/jobs/placement";
import { edgeShape, type Point, pillWidth } from "../stepping/geometry";
import { Pill } from "../stepping/Pill";
import { pointOn, Sheet } from "../stepping/Sheet";
import styles from "../stepping/stepping.module.css";
import { placeCosts } from "./costPlaces";
import type { GraphScene } from "./graphScene";

const DRAG_UNITS = 6;

export type Selection = { readonly node: string } | { readonly edge: number };

interface GraphDrawingProps {
  graph: Graph;
  places: Places;
  scene: GraphScene;
  verdict?: Verdict;
  selected?: Selection;
  onPick?(selection: Selection): void;
  /** These two make the drawing editable. */
  onMove?(name: string, to: Point): void;
  onBlank?(point: Point, isDouble: boolean): void;
}

interface LineProps extends Edge {
  x1: number;
  y1: number;
  x2: number;
  y2: number;
  isBent: boolean;
  /** The share of its way at which its cost stands. */
  costAt: number;
  /** It can be picked, so its cost gets room for a finger. */
  isTarget: boolean;
  tone: "plain" | "lit" | "faulty";
  palette: Palette;
}

const Line = memo(function Line(props: LineProps): ReactNode {
  const { x1, y1, x2, y2, from, to, cost, isOneWay, isBent, costAt, isTarget, tone, palette } = props;
  const { line, pointAt, arrow } = edgeShape([x1, y1], [x2, y2], [pillWidth(from), pillWidth(to)], isBent);
  const middle = pointAt(costAt);
  const half = 4 + 4.6 * `${cost}`.length;
  const colour = { plain: palette.edge, lit: palette.accent, faulty: palette.bad }[tone];
  return (
    <>
      <path
        d={line}
        fill="none"
        stroke={colour}
        strokeWidth={tone === "plain" ? 1.5 : tone === "lit" ? 4.5 : 3}
        strokeDasharray={tone === "faulty" ? "7 4" : undefined}
      />
      {isOneWay && <path d={arrow} fill={colour} stroke={colour} strokeWidth={tone === "plain" ? 0 : 2} />}
      {isTarget && <circle cx={middle[0]} cy={middle[1]} r={20} fill="none" pointerEvents="all" />}
      <rect x={middle[0] - half} y={middle[1] - 9} width={2 * half} height={18} rx={8} fill={palette.panel} />
      <text
        x={middle[0]}
        y={middle[1]}
        fontSize={16}
        fontWeight={tone === "plain" ? 500 : 700}
        fill={tone === "plain" ? palette.text : colour}
      >
        {cost}
      </text>
    </>
  );
});

const reach = ([name, x, y]: Places[number]): Reach => [x, y, pillWidth(name) / 2 + 22, 46, 46];

/** Whether a drawing would be clearly larger on its side, as a wide one is on a phone. */
function isBetterTurned(places: Places, size: Size): boolean {
  const fit = (shown: Places): number => fittingScale(boundsOf(shown.map(reach)), size);
  const upright = fit(places);
  const turned = places.map(([name, x, y]) => [name, y, x] as const);
  const isCrowded = turned.some(([name, x, y], at) =>
    turned
      .slice(0, at)
      .some(
        ([other, x2, y2]) => Math.abs(y - y2) < 50 && Math.abs(x - x2) < (pillWidth(name) + pillWidth(other)) / 2 + 12,
      ),
  );
  return upright < 1 && fit(turned) > 1.25 * upright && !isCrowded;
}

export function GraphDrawing(props: GraphDrawingProps): ReactNode {
  const { graph, places, scene, verdict, selected, onPick, onMove, onBlank } = props;
  const frame = useRef<HTMLDivElement>(null);
  const palette = usePalette();
  const size = useSize(frame);
  const [drag, setDrag] = useState<{ name: string; from: Point; to?: Point }>();
  const isTurned = !onMove && !isMap(graph) && places.length <= 40 && isBetterTurned(places, size);
  const shown: Places = isTurned ? places.map(([name, x, y]) => [name, y, x]) : places;
  const points = new Map(
    shown.map(([name, x, y]): [string, Point] => [name, name === drag?.name && drag.to ? drag.to : [x, y]]),
  );
  const oneWays = new Set(graph.edges.map(({ from, to }) => `${from}\n${to}`));
  const hasTwin = ({ from, to }: Edge): boolean => oneWays.has(`${to}\n${from}`);
  const costPlaces = useMemo(() => {
    const pointOf = (name: string): Point => points.get(name) ?? [0, 0];
    return placeCosts(
      graph.edges.map(
        (edge) =>
          edgeShape(pointOf(edge.from), pointOf(edge.to), [pillWidth(edge.from), pillWidth(edge.to)], hasTwin(edge))
            .pointAt,
      ),
    );
  }, [graph, [...points.values()].join()]);
  const drops = new Set(verdict?.drops.map(({ edge }) => edge));
  const tooHigh = new Map(verdict?.overestimates.map(({ name, cost }) => [name, cost]));
  const showsEstimates = hasEstimates(graph);
  const start = points.get(graph.start);

  function follow(name: string, event: PointerEvent<SVGGElement>): void {
    const at = pointOn(event);
    if (event.type === "pointerdown") {
      event.currentTarget.setPointerCapture(event.pointerId);
      setDrag({ name, from: at });
    } else if (drag && (drag.to || Math.hypot(at[0] - drag.from[0], at[1] - drag.from[1]) > DRAG_UNITS))
      setDrag({ ...drag, to: at });
  }

  function release(): void {
    if (drag?.to) onMove?.(drag.name, drag.to);
    else if (drag) onPick?.({ node: drag.name });
    setDrag(undefined);
  }

  const handlers = (name: string): object =>
    onMove
      ? {
          "data-drags": true,
          onPointerDown: (event: PointerEvent<SVGGElement>) => follow(name, event),
          onPointerMove: (event: PointerEvent<SVGGElement>) => follow(name, event),
          onPointerUp: release,
          onPointerCancel: () => setDrag(undefined),
        }
      : (onPick && { "data-picks": true, "data-once": true, onClick: () => onPick({ node: name }) }) || {};

  return (
    <div ref={frame} className={styles.frame}>
      <Sheet
        label={`A graph of ${counted(graph.nodes.length, "node")} and ${counted(graph.edges.length, "edge")}, from ${graph.start}${graph.goals.length > 0 ? ` to ${graph.goals.join(" or ")}` : ""}.`}
        fileName="graph.svg"
        bounds={boundsOf(shown.map(reach))}
        focus={scene.current === undefined ? undefined : points.get(scene.current)}
        isEditable={onMove !== undefined}
        onBlank={onBlank}
      >
        {(isInSight) => (
          <>
            {graph.edges.map((edge, at) => {
              const [from, to] = [points.get(edge.from), points.get(edge.to)];
              const isLit = scene.path.has(at) || (selected && "edge" in selected && selected.edge === at);
              return (
                from &&
                to &&
                isInSight(from, to) && (
                  <g
                    key={`${edge.from}\n${edge.to}`}
                    {...(onMove && { "data-picks": true, onClick: () => onPick?.({ edge: at }) })}
                  >
                    <Line
                      {...edge}
                      x1={from[0]}
                      y1={from[1]}
                      x2={to[0]}
                      y2={to[1]}
                      isBent={hasTwin(edge)}
                      costAt={costPlaces[at]}
                      isTarget={onMove !== undefined}
                      tone={isLit ? "lit" : drops.has(at) ? "faulty" : "plain"}
                      palette={palette}
                    />
                  </g>
                )
              );
            })}
            {start && (
              <path d={`M${start[0] - pillWidth(graph.start) / 2 - 4} ${start[1]}l-13 -9v18z`} fill={palette.accent} />
            )}
            {graph.nodes.map(({ name, h }) => {
              const point = points.get(name);
              const { tone = "plain", note } = scene.marks.get(name) ?? {};
              const isSelected = selected && "node" in selected && selected.node === name;
              return (
                point &&
                isInSight(point) && (
                  <g key={name} {...handlers(name)}>
                    <Pill
                      name={name}
                      x={point[0]}
                      y={point[1]}
                      tone={isSelected ? "selected" : tone}
                      isGoal={graph.goals.includes(name)}
                      above={note}
                      below={showsEstimates ? `h ${h}${tooHigh.has(name) ? ` > ${tooHigh.get(name)}` : ""}` : undefined}
                      isFlagged={tooHigh.has(name)}
                      palette={palette}
                    />
                  </g>
                )
              );
            })}
          </>
        )}
      </Sheet>
    </div>
  );
}
