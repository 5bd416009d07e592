import {
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  type Ref,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import type { Plan } from "../../games/mazes/edit";
import { cellAt, isInside, type Point, pointOf } from "../../games/mazes/maze";
import type { Scene } from "../../games/mazes/scene";
import type { Palette } from "../../shell/ui/usePalette";
import { sharpContext, useSize } from "../../shell/ui/useSize";
import type { Zoom } from "../../shell/ui/zoom";
import { createColourer } from "./bitmap";
import type { Colours } from "./colours";
import styles from "./MazeCanvas.module.css";
import { endRadius, type Measure, paintMaze } from "./paint";
import { type CameraProps, useCamera } from "./useCamera";

const ARROWS: Readonly<Record<string, Point | undefined>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** A finger takes an end from this far away, in CSS pixels, however small the cells. */
const FINGER_RADIUS = 16;

/** What a pointer or the keyboard does to the maze. A stroke that begins on an end moves it. */
export interface Pen {
  press(point: Point): void;
  drag(point: Point): void;
  lift(): void;
  /** Takes back the stroke that is under way. */
  cancel(): void;
  putEnd(end: "start" | "goal", point: Point): void;
}

/** The cell that the user points at. */
export interface Pointed {
  readonly cell: number;
  readonly by: "pointer" | "keys";
}

interface MazeCanvasProps extends CameraProps {
  label: string;
  plan: Plan;
  scene?: Scene;
  measure: Measure;
  palette: Palette;
  colours: Colours;
  pen: Pen;
  onPoint(pointed?: Pointed): void;
  zoomRef?: Ref<Zoom>;
}

export function MazeCanvas(props: MazeCanvasProps): ReactNode {
  const { label, plan, scene, measure, palette, colours, pen, pans, onPoint, zoomRef } = props;
  const { maze, ends } = plan;
  const box = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(box);
  const { frame, zoom, bringIntoSight } = useCamera(canvas, size, maze, props);
  const [keysAt, setKeysAt] = useState<Point>();
  const cursor = keysAt && isInside(maze, keysAt) ? keysAt : keysAt && pointOf(maze, ends.start);
  const [isOverEnd, setOverEnd] = useState(false);
  const drawingPointer = useRef<number>(undefined);
  /** A stroke by keyboard lasts while Shift is held. */
  const isStroking = useRef(false);
  const colour = useMemo(() => createColourer(maze.width, maze.height), [maze.width, maze.height]);
  const coloured = useMemo(() => colour(maze, scene, colours), [colour, maze, scene, colours]);
  useImperativeHandle(zoomRef, () => zoom);

  useLayoutEffect(() => {
    const context = sharpContext(canvas.current, size);
    if (!context) return;
    context.scale(size.density, size.density);
    paintMaze(context, { ...plan, scene, measure, coloured, palette, cursor: cursor && cellAt(maze, cursor) }, frame);
  }, [
    plan,
    scene,
    colours,
    measure.name,
    measure.weight,
    size,
    frame.left,
    frame.top,
    frame.cell,
    cursor?.[0],
    cursor?.[1],
  ]);

  /** The cell under a pointer, and any end whose mark it is on. */
  function under({ clientX, clientY, currentTarget, pointerType }: PointerEvent): { point: Point; end?: Point } {
    const { left, top } = currentTarget.getBoundingClientRect();
    const [x, y] = [(clientX - left - frame.left) / frame.cell, (clientY - top - frame.top) / frame.cell];
    const reach = Math.max(endRadius(frame.cell), pointerType === "touch" ? FINGER_RADIUS : 0) / frame.cell;
    const distance = (end: Point): number => Math.hypot(end[0] + 0.5 - x, end[1] + 0.5 - y);
    const [nearest] = [ends.start, ...ends.goals]
      .map((end) => pointOf(maze, end))
      .sort((a, b) => distance(a) - distance(b));
    return { point: [Math.floor(x), Math.floor(y)], end: distance(nearest) <= reach ? nearest : undefined };
  }

  function press(event: PointerEvent): void {
    setKeysAt(undefined);
    // A second finger makes it a pinch.
    if (!event.isPrimary) finish(pen.cancel);
    const { point, end } = under(event);
    if (!event.isPrimary || event.button !== 0 || pans || !(end || isInside(maze, point))) return;
    drawingPointer.current = event.pointerId;
    event.currentTarget.setPointerCapture(event.pointerId);
    pen.press(end ?? point);
  }

  function move(event: PointerEvent): void {
    const { point, end } = under(event);
    if (drawingPointer.current === event.pointerId) pen.drag(point);
    setOverEnd(end !== undefined);
    onPoint(isInside(maze, point) ? { cell: cellAt(maze, point), by: "pointer" } : undefined);
  }

  function finish(how: () => void): void {
    if (drawingPointer.current !== undefined) how();
    drawingPointer.current = undefined;
  }

  function moveCursor(point?: Point): void {
    setKeysAt(point);
    onPoint(point && { cell: cellAt(maze, point), by: "keys" });
    if (point) bringIntoSight(point);
  }

  /** Only a canvas that was reached by Tab has a cursor. After a click, the arrows step the search. */
  function takeKey(event: KeyboardEvent): void {
    const [arrow, key] = [ARROWS[event.key], event.key.toLowerCase()];
    if (!cursor || event.ctrlKey || event.metaKey || event.altKey || !(arrow || ["enter", "s", "g"].includes(key))) {
      zoom.onKeyDown(event);
      return;
    }
    event.preventDefault();
    if (key === "s" || key === "g") pen.putEnd(key === "s" ? "start" : "goal", cursor);
    if (key === "enter") {
      pen.press(cursor);
      pen.lift();
    }
    const next: Point | undefined = arrow && [cursor[0] + arrow[0], cursor[1] + arrow[1]];
    if (!next || !isInside(maze, next)) return;
    if (event.shiftKey) {
      if (!isStroking.current) pen.press(cursor);
      isStroking.current = true;
      pen.drag(next);
    }
    moveCursor(next);
  }

  function endStrokeOfKeys(): void {
    if (isStroking.current) pen.lift();
    isStroking.current = false;
  }

  return (
    <div ref={box} className={styles.box}>
      <canvas
        ref={canvas}
        role="img"
        aria-label={label}
        tabIndex={0}
        data-cursor={pans || isOverEnd ? "grab" : undefined}
        onPointerDown={press}
        onPointerMove={move}
        onPointerUp={() => finish(pen.lift)}
        onPointerCancel={() => finish(pen.cancel)}
        onPointerLeave={() => !cursor && onPoint()}
        onFocus={(event) => event.target.matches(":focus-visible") && moveCursor(pointOf(maze, ends.start))}
        onBlur={() => {
          endStrokeOfKeys();
          moveCursor();
        }}
        onKeyDown={takeKey}
        onKeyUp={(event) => !event.shiftKey && endStrokeOfKeys()}
      />
    </div>
  );
}
