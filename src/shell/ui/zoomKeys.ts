import type { KeyboardEvent } from "react";

export const ZOOM_STEP = 1.4;
const PAN_PX = 80;
const PANS: Readonly<Record<string, readonly number[] | undefined>> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** The keys of a drawing that has the focus: + and − zoom it, and Shift with an arrow pans it by so many pixels. */
export function zoomByKey(
  event: KeyboardEvent,
  zoomBy: (factor: number) => void,
  panBy: (x: number, y: number) => void,
): void {
  const pan = PANS[event.key];
  if (event.ctrlKey || event.metaKey) return;
  if (pan && event.shiftKey) panBy(pan[0] * PAN_PX, pan[1] * PAN_PX);
  else if ("+=-".includes(event.key)) zoomBy(event.key === "-" ? 1 / ZOOM_STEP : ZOOM_STEP);
  else return;
  event.preventDefault();
}
