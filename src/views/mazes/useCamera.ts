// Zooming and panning a maze. Several canvases of one size follow one transform, in which 1 shows the whole maze.
import { type ZoomTransform, zoomTransform } from "d3-zoom";
import { type RefObject, useEffectEvent, useLayoutEffect } from "react";
import type { Maze, Point } from "../../games/mazes/maze";
import type { Size } from "../../shell/ui/useSize";
import { useZoom, type Zoom } from "../../shell/ui/zoom";
import type { Frame } from "./paint";

/** In CSS pixels. */
const [PADDING, LARGEST_CELL] = [9, 96];

export interface CameraProps {
  transform: ZoomTransform;
  onTransform(transform: ZoomTransform): void;
  /** One finger or the main button pans. Otherwise they are left to draw. */
  pans: boolean;
}

interface Camera {
  readonly frame: Frame;
  readonly zoom: Zoom;
  /** Pans, if a cell is not wholly in sight. */
  bringIntoSight(point: Point): void;
}

export function useCamera(canvas: RefObject<Element | null>, size: Size, maze: Maze, props: CameraProps): Camera {
  const { transform, onTransform, pans } = props;
  const { width, height } = size;
  const zoom = useZoom(canvas, size, [1, 1]);
  const { behaviour } = zoom;
  const room = Math.min((width - 2 * PADDING) / maze.width, (height - 2 * PADDING) / maze.height);
  const fitting = Math.max(0.01, Math.min(LARGEST_CELL, room));
  const [left, top] = [(width - fitting * maze.width) / 2, (height - fitting * maze.height) / 2];
  const frame = {
    left: transform.applyX(left),
    top: transform.applyY(top),
    cell: fitting * transform.k,
    width,
    height,
  };

  // A wheel scrolls the page, unless the maze has more to show.
  const takes = useEffectEvent((event: WheelEvent | TouchEvent): boolean => {
    if (event.type === "wheel") return event.ctrlKey || transform.k > 1;
    // The first finger of a pinch must be known too. While it is alone, `report` ignores its moves.
    return "touches" in event || pans || (event as MouseEvent).button === 1;
  });
  const report = useEffectEvent((next: ZoomTransform, source?: Event): void => {
    if (!pans && source && "touches" in source && (source as TouchEvent).touches.length < 2) zoom.moveTo(transform);
    else if (next !== transform) onTransform(next);
  });

  useLayoutEffect(() => {
    behaviour.filter((event) => takes(event));
    let isReporting = false;
    behaviour.on("zoom", ({ transform: next, sourceEvent }) => {
      if (isReporting) return;
      isReporting = true;
      report(next, sourceEvent);
      isReporting = false;
    });
  }, [behaviour]);

  useLayoutEffect(() => {
    behaviour.scaleExtent([1, LARGEST_CELL / fitting]).translateExtent([
      [left - PADDING / transform.k, top - PADDING / transform.k],
      [width - left + PADDING / transform.k, height - top + PADDING / transform.k],
    ]);
    if (zoomTransform(canvas.current as Element) !== transform) zoom.moveTo(transform);
  });

  function bringIntoSight([x, y]: Point): void {
    const shift = (start: number, length: number): number =>
      Math.max(0, PADDING - start) - Math.max(0, start + frame.cell + PADDING - length);
    const [across, down] = [shift(frame.left + x * frame.cell, width), shift(frame.top + y * frame.cell, height)];
    if (transform.k > 1 && (across || down)) onTransform(transform.translate(across / transform.k, down / transform.k));
  }

  return { frame, zoom, bringIntoSight };
}
