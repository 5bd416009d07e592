import { type Selection, select } from "d3-selection";
import { type ZoomTransform, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import {
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useMemo,
  useRef,
  useState,
} from "react";
import { download } from "../../../store/files";
import { IconButton } from "../Icon";
import { usePalette } from "../usePalette";
import { type Size, sharpContext, useSize } from "../useSize";
import { drawTree, flattestScale } from "./draw";
import { type Layout, layOut, NODE_HEIGHT, NODE_WIDTH, type TreeNode } from "./layout";
import { canvasPen, treeAsSvg } from "./pens";
import styles from "./TreeView.module.css";

const PAN_STEP = 80;
const ZOOM_STEP = 1.4;

/** The scale at which the tree's type matches the page's, which is larger on a projector. */
function naturalScale(): number {
  return Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
}

function pinnedIfFlat(transform: ZoomTransform, layout: Layout, { height }: Size): ZoomTransform {
  const flattest = flattestScale(layout, height);
  return transform.k > flattest
    ? transform
    : zoomIdentity.translate(transform.x, -layout.box.top * flattest).scale(transform.k);
}

function showingAll(layout: Layout, size: Size): ZoomTransform {
  const [{ box }, { width, height }] = [layout, size];
  const scale = Math.min(1.3 * naturalScale(), width / (box.right - box.left), height / (box.bottom - box.top));
  const centred = zoomIdentity
    .translate(width / 2, 0)
    .scale(scale)
    .translate(-(box.left + box.right) / 2, -box.top);
  return pinnedIfFlat(centred, layout, size);
}

/** The whole tree while it can be read, and after that the current node. A scale that the user chose is kept. */
function following(layout: Layout, size: Size, chosenScale?: number): ZoomTransform {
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

interface TreeViewProps {
  root?: TreeNode;
  /** Says in words what the tree shows. */
  label: string;
  legend: string;
  onPick?(id: number): void;
}

export function TreeView({ root, label, legend, onPick }: TreeViewProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(canvas);
  const palette = usePalette();
  const layout = useMemo(() => root && layOut(root), [root]);
  const [camera] = useState(() => zoom<HTMLCanvasElement, unknown>().scaleExtent([0.001, 4]).clickDistance(4));
  const chosenScale = useRef<number>(undefined);
  const surface = (): Selection<HTMLCanvasElement, unknown, null, undefined> =>
    select(canvas.current as HTMLCanvasElement);

  const paint = useEffectEvent((): void => {
    const context = sharpContext(canvas.current, size);
    if (!context || !layout) return;
    const { x, y, k } = zoomTransform(context.canvas);
    const rowScale = Math.max(k, flattestScale(layout, size.height));
    context.setTransform(k * size.density, 0, 0, k * size.density, x * size.density, y * size.density);
    const view = {
      left: -x / k,
      top: -y / rowScale,
      right: (size.width - x) / k,
      bottom: (size.height - y) / rowScale,
    };
    drawTree(canvasPen(context), layout, palette, view, k, rowScale / k);
  });

  useEffect(() => {
    let frame = 0;
    let scale = 1;
    camera.on("zoom", ({ sourceEvent, transform }) => {
      if (sourceEvent && transform.k !== scale) chosenScale.current = transform.k;
      scale = transform.k;
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => paint());
    });
    select(canvas.current as HTMLCanvasElement)
      .call(camera)
      .on("dblclick.zoom", null);
    return () => cancelAnimationFrame(frame);
  }, [camera]);

  useEffect(() => {
    if (layout) camera.constrain((transform) => pinnedIfFlat(transform, layout, size));
    if (size.width > 0)
      camera.transform(surface(), layout ? following(layout, size, chosenScale.current) : zoomIdentity);
  }, [camera, layout, size, palette]);

  function zoomBy(factor: number): void {
    camera.scaleBy(surface(), factor);
    chosenScale.current = zoomTransform(canvas.current as Element).k;
  }

  function fit(): void {
    chosenScale.current = undefined;
    if (layout) camera.transform(surface(), showingAll(layout, size));
  }

  function onKey(event: KeyboardEvent): void {
    const pan = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }[event.key];
    const step = PAN_STEP / zoomTransform(event.currentTarget).k;
    if (event.ctrlKey || event.metaKey) return;
    if (pan && event.shiftKey) camera.translateBy(surface(), pan[0] * step, pan[1] * step);
    else if ("+=-".includes(event.key)) zoomBy(event.key === "-" ? 1 / ZOOM_STEP : ZOOM_STEP);
    else return;
    event.preventDefault();
  }

  function onClick({ currentTarget, nativeEvent }: MouseEvent): void {
    const [x, y] = zoomTransform(currentTarget).invert([nativeEvent.offsetX, nativeEvent.offsetY]);
    const hit = layout?.placed.find(
      (each) => Math.abs(each.x - x) <= NODE_WIDTH / 2 && y >= each.y && y <= each.y + NODE_HEIGHT,
    );
    if (hit) onPick?.(hit.node.id);
  }

  return (
    <div className={styles.tree}>
      <canvas ref={canvas} role="img" aria-label={label} tabIndex={0} onKeyDown={onKey} onClick={onClick} />
      <div className={styles.tools}>
        <small>{legend}</small>
        <IconButton icon="minus" label="Zoom out" onClick={() => zoomBy(1 / ZOOM_STEP)} />
        <IconButton icon="plus" label="Zoom in" onClick={() => zoomBy(ZOOM_STEP)} />
        <IconButton icon="fit" label="Show the whole tree" onClick={fit} />
        <button
          type="button"
          className="quiet"
          disabled={!layout}
          onClick={() => layout && download("search-tree.svg", treeAsSvg(layout, palette), "image/svg+xml")}
        >
          Export SVG
        </button>
      </div>
    </div>
  );
}
