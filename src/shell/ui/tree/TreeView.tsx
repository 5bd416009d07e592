import { zoomIdentity, zoomTransform } from "d3-zoom";
import { type MouseEvent, type ReactNode, useEffect, useEffectEvent, useMemo, useRef } from "react";
import { useShell } from "../context";
import { IconButton } from "../Icon";
import { usePalette } from "../usePalette";
import { sharpContext, useSize } from "../useSize";
import { useZoom, ZoomButtons } from "../zoom";
import { pinnedIfFlat, viewOfAll, viewOfCurrent } from "./camera";
import { drawTree, flattestScale } from "./draw";
import { layOutBoards, NODE_HEIGHT, NODE_WIDTH, type TreeNode } from "./layout";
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
  const layout = useMemo(() => root && layOutBoards(root), [root]);
  const zoom = useZoom(canvas, size, [0.001, 4]);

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
    zoom.behaviour.on("zoom", () => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => paint());
    });
    return () => cancelAnimationFrame(frame);
  }, [zoom.behaviour]);

  useEffect(() => {
    if (layout) zoom.behaviour.constrain((transform) => pinnedIfFlat(transform, layout, size));
    if (size.width > 0) zoom.moveTo(layout ? viewOfCurrent(layout, size, zoom.chosenScale) : zoomIdentity);
  }, [layout, size, palette]);

  function onClick({ currentTarget, nativeEvent }: MouseEvent): void {
    const [x, y] = zoomTransform(currentTarget).invert([nativeEvent.offsetX, nativeEvent.offsetY]);
    const hit = layout?.placed.find(
      (each) => Math.abs(each.x - x) <= NODE_WIDTH / 2 && y >= each.y && y <= each.y + NODE_HEIGHT,
    );
    if (hit) onPick?.(hit.data.id);
  }

  return (
    <div className={styles.tree}>
      <canvas ref={canvas} role="img" aria-label={label} tabIndex={0} onKeyDown={zoom.onKeyDown} onClick={onClick} />
      <div className={styles.tools}>
        <small>{legend}</small>
        <ZoomButtons zoom={zoom} />
        <IconButton
          icon="fit"
          label="Show the whole tree"
          onClick={() => layout && zoom.resetTo(viewOfAll(layout, size))}
        />
        <IconButton
          icon="download"
          label="Export SVG"
          onClick={() => layout && download("search-tree.svg", treeAsSvg(layout, palette), "image/svg+xml")}
        />
      </div>
    </div>
  );
}
