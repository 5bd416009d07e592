// Zooming and panning a drawing, whether it is a canvas or an SVG.
import { type Selection, select } from "d3-selection";
import { type ZoomTransform, zoom, zoomTransform } from "d3-zoom";
import { type KeyboardEvent, type ReactNode, type RefObject, useLayoutEffect, useState } from "react";
import type { Bounds } from "./bounds";
import { IconButton } from "./Icon";
import type { Size } from "./useSize";

const ZOOM_STEP = 1.4;
const PAN_PX = 80;
const PANS: Readonly<Record<string, readonly number[] | undefined>> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

export interface Zoom {
  /** d3-zoom's own, for a drawing that filters, constrains or listens to it. */
  readonly behaviour: ReturnType<typeof zoom<Element, unknown>>;
  /** The scale that the user has zoomed to, if any. */
  readonly chosenScale?: number;
  moveTo(transform: ZoomTransform): void;
  /** Moves there, and forgets the chosen scale. */
  resetTo(transform: ZoomTransform): void;
  scaleBy(factor: number): void;
  /** + and − zoom, and Shift with an arrow pans. */
  onKeyDown(event: KeyboardEvent): void;
}

export function useZoom(drawing: RefObject<Element | null>, size: Size, scales: [least: number, most: number]): Zoom {
  const [behaviour] = useState(() => zoom().scaleExtent(scales).clickDistance(4));
  const [chosenScale, chooseScale] = useState<number>();
  const surface = (): Selection<Element, unknown, null, undefined> => select(drawing.current as Element);
  const scale = (): number => zoomTransform(drawing.current as Element).k;

  useLayoutEffect(() => {
    let before = scale();
    behaviour.extent([
      [0, 0],
      [size.width, size.height],
    ]);
    behaviour.on("zoom.choice", ({ sourceEvent, transform }) => {
      if (sourceEvent && transform.k !== before) chooseScale(transform.k);
      before = transform.k;
    });
    surface().call(behaviour).on("dblclick.zoom", null);
  }, [behaviour, size]);

  function scaleBy(factor: number): void {
    behaviour.scaleBy(surface(), factor);
    chooseScale(scale());
  }

  return {
    behaviour,
    chosenScale,
    scaleBy,
    moveTo: (transform) => behaviour.transform(surface(), transform),
    resetTo(transform) {
      chooseScale(undefined);
      behaviour.transform(surface(), transform);
    },
    onKeyDown(event) {
      const pan = PANS[event.key];
      if (event.ctrlKey || event.metaKey) return;
      if (pan && event.shiftKey)
        behaviour.translateBy(surface(), (pan[0] * PAN_PX) / scale(), (pan[1] * PAN_PX) / scale());
      else if ("+=-".includes(event.key)) scaleBy(event.key === "-" ? 1 / ZOOM_STEP : ZOOM_STEP);
      else return;
      event.preventDefault();
    },
  };
}

export function ZoomButtons({ zoom: { scaleBy } }: { zoom: Pick<Zoom, "scaleBy"> }): ReactNode {
  return (
    <>
      <IconButton icon="minus" label="Zoom out" onClick={() => scaleBy(1 / ZOOM_STEP)} />
      <IconButton icon="plus" label="Zoom in" onClick={() => scaleBy(ZOOM_STEP)} />
    </>
  );
}

/** The scale at which a drawing's type matches the page's, which is larger on a projector. */
export function naturalScale(): number {
  return Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
}

export function fittingScale({ left, top, right, bottom }: Bounds, { width, height }: Size): number {
  return Math.min(width / (right - left), height / (bottom - top));
}

/** Along one axis: the middle of a view that is as near to `wanted` as it can be without leaving the drawing. */
export function middleOfView(least: number, most: number, view: number, wanted = (least + most) / 2): number {
  if (most - least <= view) return (least + most) / 2;
  return Math.max(least + view / 2, Math.min(most - view / 2, wanted));
}
