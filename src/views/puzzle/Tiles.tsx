import { type CSSProperties, type ReactNode, useLayoutEffect, useRef } from "react";
import { type Board, sizeOf } from "../../games/puzzle/board";
import type { Move } from "../../games/puzzle/rules";
import { prefersStillness } from "../../shell/ui/motion";
import styles from "./Tiles.module.css";

interface TilesProps {
  board: Board;
  goal: Board;
  /** The tiles that can move are marked with their letters. */
  moves?: readonly Move[];
  hint?: string;
  moveMs?: number;
}

/** The drawing of a puzzle board. */
export function Tiles({ board, goal, moves = [], hint, moveMs = 320 }: TilesProps): ReactNode {
  const size = sizeOf(board);
  return (
    <div className={styles.tiles} style={{ "--size": size } as CSSProperties} aria-hidden="true">
      {board
        .toSorted((a, b) => a - b)
        .slice(1)
        .map((tile) => {
          const cell = board.indexOf(tile);
          const letter = moves.find(({ to }) => to === cell)?.letter;
          return (
            <Tile key={`${size} ${tile}`} x={cell % size} y={Math.floor(cell / size)} moveMs={moveMs}>
              <div
                data-home={goal[cell] === tile || undefined}
                data-movable={letter}
                data-hint={(letter && letter === hint) || undefined}
                data-tile={tile}
              />
            </Tile>
          );
        })}
    </div>
  );
}

function Tile({ x, y, moveMs, children }: { x: number; y: number; moveMs: number; children: ReactNode }): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const last = useRef({ x, y });
  useLayoutEffect(() => {
    const from = last.current;
    last.current = { x, y };
    const [dx, dy] = [x - from.x, y - from.y];
    if ((dx === 0 && dy === 0) || prefersStillness()) return;
    // A knight's jump bows towards the corner of its L, and rises over the tiles between. Any other move is straight.
    const isJump = Math.abs(dx * dy) === 2;
    const bend = !isJump
      ? { x: from.x + dx / 2, y: from.y + dy / 2 }
      : Math.abs(dx) === 2
        ? { x, y: from.y }
        : { x: from.x, y };
    const frames = [0, 0.15, 0.3, 0.5, 0.7, 0.85, 1].map((t) => {
      const along = (a: number, b: number, c: number): number =>
        100 * ((1 - t) ** 2 * a + 2 * t * (1 - t) * b + t * t * c);
      const translate = `${along(from.x, bend.x, x)}% ${along(from.y, bend.y, y)}%`;
      return {
        offset: t,
        translate,
        scale: isJump ? 1 + 0.6 * t * (1 - t) : 1,
        zIndex: 1,
        filter: `drop-shadow(0 0.2rem 0.5rem rgb(0 0 0 / ${isJump ? 1.4 * t * (1 - t) : 0}))`,
      };
    });
    element.current?.animate(frames, { duration: isJump ? moveMs : moveMs / 2, easing: "ease-in-out" });
  }, [x, y, moveMs]);
  return (
    <div ref={element} style={{ translate: `${x * 100}% ${y * 100}%` }}>
      {children}
    </div>
  );
}
