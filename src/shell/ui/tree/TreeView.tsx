import { type Selection, select } from "d3-selection";
import { zoom, zoomIdentity, zoomTransform } from "d3-zoom";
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
import { useShell } from "../context";
import { IconButton } from "../Icon";
import { usePalette } from "../usePalette";
import { sharpContext, useSize } from "../useSize";
import { ZOOM_STEP, zoomByKey } from "../zoomKeys";
import { following, pinnedIfFlat, showingAll } from "./camera";
import { drawTree, flattestScale } from "./draw";
import { layOut, NODE_HEIGHT, NODE_WIDTH, type TreeNode } from "./layout";
import { canvasPen, treeAsSvg } from "./pens";
import styles from "./TreeView.module.css";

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
  const { download } = useShell();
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
    const { k } = zoomTransform(event.currentTarget);
    zoomByKey(event, zoomBy, (x, y) => camera.translateBy(surface(), x / k, y / k));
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
        <IconButton
          icon="download"
          label="Export SVG"
          onClick={() => layout && download("search-tree.svg", treeAsSvg(layout, palette), "image/svg+xml")}
        />
      </div>
    </div>
  );
}
