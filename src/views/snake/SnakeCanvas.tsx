import { type CSSProperties, type PointerEvent, type ReactNode, useEffect, useRef } from "react";
import type { Direction } from "../../games/snake/world";
import { usePalette } from "../../shell/ui/usePalette";
import { sharpContext, useSize } from "../../shell/ui/useSize";
import { paintWorld, type Scene } from "./paint";
import styles from "./SnakeCanvas.module.css";

const SWIPE_PX = 18;

export function SnakeCanvas({
  scene,
  label,
  onSwipe,
}: {
  scene: Scene;
  label: string;
  onSwipe?(direction: Direction): void;
}): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(canvas);
  const palette = usePalette();
  const anchor = useRef<{ x: number; y: number }>(undefined);
  useEffect(() => {
    const context = sharpContext(canvas.current, size);
    if (context) paintWorld(context, scene, palette, size.density);
  }, [scene, size, palette]);

  /** One long gesture may turn several times. */
  function follow({ clientX: x, clientY: y, type, buttons }: PointerEvent): void {
    if (type === "pointerdown") anchor.current = { x, y };
    if (!anchor.current || buttons === 0) return;
    const [dx, dy] = [x - anchor.current.x, y - anchor.current.y];
    if (Math.hypot(dx, dy) < SWIPE_PX) return;
    anchor.current = { x, y };
    onSwipe?.(Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? "right" : "left") : dy > 0 ? "down" : "up");
  }

  const { width, height, rules } = scene.world;
  // The terminal's field keeps a terminal's tall cells.
  const shape = width / height / (width === 80 && height === 24 ? 1.8 : 1);
  return (
    <div
      className={styles.field}
      style={{ "--shape": shape } as CSSProperties}
      data-rules={rules}
      data-steers={onSwipe ? "" : undefined}
      role="img"
      aria-label={label}
    >
      <canvas ref={canvas} onPointerDown={follow} onPointerMove={follow} />
    </div>
  );
}
