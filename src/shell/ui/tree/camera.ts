// Where the view of a tree stands, as d3-zoom's transforms.

import { type ZoomTransform, zoomIdentity } from "d3-zoom";
import type { Size } from "../useSize";
import { fittingScale, middleOfView, naturalScale } from "../zoom";
import { flattestScale } from "./draw";
import { type Layout, NODE_HEIGHT } from "./layout";

export function pinnedIfFlat(transform: ZoomTransform, layout: Layout, { height }: Size): ZoomTransform {
  const flattest = flattestScale(layout, height);
  return transform.k > flattest
    ? transform
    : zoomIdentity.translate(transform.x, -layout.box.top * flattest).scale(transform.k);
}

export function viewOfAll(layout: Layout, size: Size): ZoomTransform {
  const { box } = layout;
  const scale = Math.min(1.3 * naturalScale(), fittingScale(box, size));
  const centred = zoomIdentity
    .translate(size.width / 2, 0)
    .scale(scale)
    .translate(-(box.left + box.right) / 2, -box.top);
  return pinnedIfFlat(centred, layout, size);
}

/** The whole tree while it can be read, and after that the current node. A scale that the user chose is kept. */
export function viewOfCurrent(layout: Layout, size: Size, chosenScale?: number): ZoomTransform {
  const whole = viewOfAll(layout, size);
  const scale = chosenScale ?? Math.max(whole.k, 0.75 * naturalScale());
  const current = layout.placed.find(({ data }) => data.tone === "current");
  if (!current || scale <= whole.k) return whole;
  const { left, right, top, bottom } = layout.box;
  const x = middleOfView(left, right, size.width / scale, current.x);
  const y = Math.max(top, Math.min(bottom, current.y + 2.7 * NODE_HEIGHT) - size.height / scale);
  const centred = zoomIdentity
    .translate(size.width / 2, 0)
    .scale(scale)
    .translate(-x, -y);
  return pinnedIfFlat(centred, layout, size);
}
