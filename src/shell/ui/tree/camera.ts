// Where the view of a tree stands, as d3-zoom's transforms.
import { type ZoomTransform, zoomIdentity } from "d3-zoom";
import type { Size } from "../useSize";
import { flattestScale } from "./draw";
import { type Layout, NODE_HEIGHT } from "./layout";

/** The scale at which the tree's type matches the page's, which is larger on a projector. */
function naturalScale(): number {
  return Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
}

export function pinnedIfFlat(transform: ZoomTransform, layout: Layout, { height }: Size): ZoomTransform {
  const flattest = flattestScale(layout, height);
  return transform.k > flattest
    ? transform
    : zoomIdentity.translate(transform.x, -layout.box.top * flattest).scale(transform.k);
}

export function showingAll(layout: Layout, size: Size): ZoomTransform {
  const [{ box }, { width, height }] = [layout, size];
  const scale = Math.min(1.3 * naturalScale(), width / (box.right - box.left), height / (box.bottom - box.top));
  const centred = zoomIdentity
    .translate(width / 2, 0)
    .scale(scale)
    .translate(-(box.left + box.right) / 2, -box.top);
  return pinnedIfFlat(centred, layout, size);
}

/** The whole tree while it can be read, and after that the current node. A scale that the user chose is kept. */
export function following(layout: Layout, size: Size, chosenScale?: number): ZoomTransform {
  const whole = showingAll(layout, size);
  const scale = chosenScale ?? Math.max(whole.k, 0.75 * naturalScale());
  const current = layout.placed.find(({ node }) => node.tone === "current");
  if (!current || scale <= whole.k) return whole;
  const { left, right, top, bottom } = layout.box;
  const half = size.width / 2 / scale;
  const x = right - left < 2 * half ? (left + right) / 2 : Math.max(left + half, Math.min(right - half, current.x));
  const y = Math.max(top, Math.min(bottom, current.y + 2.7 * NODE_HEIGHT) - size.height / scale);
  return pinnedIfFlat(
    zoomIdentity
      .translate(size.width / 2, 0)
      .scale(scale)
      .translate(-x, -y),
    layout,
    size,
  );
}
