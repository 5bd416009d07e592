import { type CSSProperties, type ReactNode, useLayoutEffect, useRef } from "react";
import { type Board, sizeOf } from "../../games/puzzle/board";
import type { Move } from "../../games/puzzle/rules";
import { prefersStillness } from "../../shell/ui/device";
import styles from "./Tiles.module.css";

interface TilesProps {
  board: Board;
  goal: Board;
  /** The tiles that can move are marked with their letters. */
  moves?: readonly Move[];
  /** The cell of a tile whose way to the gap is drawn. */
  wayFrom?: number;
  /** Where the last tile to move has gone. Where nothing may be animated, its way is drawn instead. */
  lastTo?: number;
  moveMs?: number;
}

interface Point {
  readonly x: number;
  readonly y: number;
}

/** A knight takes its two steps first, and then its one. */
function cornerOf(from: Point, to: Point): Point {
  return Math.abs(to.x - from.x) > Math.abs(to.y - from.y) ? { x: to.x, y: from.y } : { x: from.x, y: to.y };
}

function wayBetween(from: Point, to: Point): string {
  const corner = cornerOf(from, to);
  // It starts clear of the tile's number.
  const [x, y] = [from.x + 0.42 * Math.sign(corner.x - from.x), from.y + 0.42 * Math.sign(corner.y - from.y)];
  return `M${x} ${y}L${corner.x} ${corner.y}L${to.x} ${to.y}`;
}

/** The drawing of a puzzle board. */
export function Tiles({ board, goal, moves = [], wayFrom, lastTo, moveMs = 320 }: TilesProps): ReactNode {
  const size = sizeOf(board);
  const pointOf = (cell: number): Point => ({ x: cell % size, y: Math.floor(cell / size) });
  const gap = pointOf(board.indexOf(0));
  return (
    <div className={styles.tiles} style={{ "--size": size } as CSSProperties} aria-hidden="true">
      {board
        .toSorted((a, b) => a - b)
        .slice(1)
        .map((tile) => {
          const cell = board.indexOf(tile);
          return (
            <Tile key={`${size} ${tile}`} {...pointOf(cell)} moveMs={moveMs}>
              <div
                data-home={goal[cell] === tile || undefined}
                data-movable={moves.find(({ to }) => to === cell)?.letter}
                data-tile={tile}
              />
            </Tile>
          );
        })}
      <svg className={styles.ways} viewBox={`-.5 -.5 ${size} ${size}`} aria-hidden="true">
        {moves.length > 0 && <rect x={gap.x - 0.42} y={gap.y - 0.42} width={0.84} height={0.84} rx={0.1} />}
        {lastTo !== undefined && prefersStillness() && <path d={wayBetween(pointOf(lastTo), gap)} data-past />}
        {wayFrom !== undefined && <path d={wayBetween(pointOf(wayFrom), gap)} />}
        {wayFrom !== undefined && <circle cx={gap.x} cy={gap.y} r={0.09} />}
      </svg>
    </div>
  );
}

function Tile({ x, y, moveMs, children }: Point & { moveMs: number; children: ReactNode }): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const last = useRef({ x, y });
  useLayoutEffect(() => {
    const [from, to] = [last.current, { x, y }];
    last.current = to;
    if ((from.x === x && from.y === y) || prefersStillness()) return;
    const at = (point: Point, offset: number, scale = 1): Keyframe => ({
      offset,
      scale,
      translate: `${100 * point.x}% ${100 * point.y}%`,
      zIndex: 2,
    });
    // A jump rises over the tiles between and turns its corner. Any other move is straight.
    const isJump = Math.abs((x - from.x) * (y - from.y)) === 2;
    const frames = [at(from, 0), ...(isJump ? [at(cornerOf(from, to), 0.62, 1.12)] : []), at(to, 1)];
    element.current?.animate(frames, { duration: isJump ? moveMs : moveMs / 2, easing: "ease-in-out" });
  }, [x, y, moveMs]);
  return (
    <div ref={element} style={{ translate: `${x * 100}% ${y * 100}%` }}>
      {children}
    </div>
  );
}
