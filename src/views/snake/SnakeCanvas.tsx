import { type PointerEvent, type ReactNode, useLayoutEffect, useRef } from "react";
import { type Direction, RULEBOOK, type World } from "../../games/snake/world";
import { prefersStillness } from "../../shell/ui/device";
import { usePalette } from "../../shell/ui/usePalette";
import { sharpContext, useSize } from "../../shell/ui/useSize";
import { type Easel, paintWorld, type Scene } from "./paint";
import styles from "./SnakeCanvas.module.css";

const SWIPE_PX = 16;
/** A tick shorter than two frames has no room for a glide. */
const SHORTEST_GLIDE_MS = 33;

interface SnakeCanvasProps {
  scene: Scene;
  /** How long a new tick's move takes to be seen. */
  glideMs?: number;
  label: string;
  onSwipe?(direction: Direction): void;
}

export function SnakeCanvas({ scene, glideMs = 0, label, onSwipe }: SnakeCanvasProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(canvas);
  const palette = usePalette(canvas);
  const easel = useRef<Easel>({});
  const arrival = useRef<{ world: World; at: number }>(undefined);
  const anchor = useRef<{ x: number; y: number }>(undefined);

  useLayoutEffect(() => {
    const { world } = scene;
    const last = arrival.current;
    if (last?.world.tick !== world.tick)
      arrival.current = { world, at: last?.world.tick === world.tick - 1 ? performance.now() : -Infinity };
    const glides = glideMs >= SHORTEST_GLIDE_MS && !prefersStillness();
    let frame = 0;
    function paint(): void {
      const lag = glides ? Math.max(0, 1 - (performance.now() - (arrival.current?.at ?? 0)) / glideMs) : 0;
      const context = sharpContext(canvas.current, size);
      if (context) paintWorld(context, scene, { palette, density: size.density, lag, easel: easel.current });
      if (lag > 0) frame = requestAnimationFrame(paint);
    }
    // However many ticks land in a frame, it is painted once.
    frame = requestAnimationFrame(paint);
    return () => cancelAnimationFrame(frame);
  }, [scene, size, palette, glideMs]);

  /** One long gesture may turn several times. */
  function follow({ clientX: x, clientY: y, type, buttons }: PointerEvent): void {
    if (type === "pointerdown") anchor.current = { x, y };
    if (!anchor.current || buttons === 0) return;
    const [dx, dy] = [x - anchor.current.x, y - anchor.current.y];
    if (Math.hypot(dx, dy) < SWIPE_PX) return;
    anchor.current = { x, y };
    onSwipe?.(Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? "right" : "left") : dy > 0 ? "down" : "up");
  }

  return (
    <div
      className={styles.field}
      data-walled={RULEBOOK[scene.world.rules].hasWalls || undefined}
      data-steers={onSwipe ? "" : undefined}
      role="img"
      aria-label={label}
    >
      <canvas ref={canvas} onPointerDown={follow} onPointerMove={follow} />
    </div>
  );
}
