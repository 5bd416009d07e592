import { type KeyboardEvent, type MouseEvent, type ReactNode, useState } from "react";
import { range } from "../../common/range";
import styles from "./BoardGrid.module.css";

interface BoardGridProps {
  label: string;
  /** Its columns, and its rows too unless `rows` is given. */
  size: number;
  rows?: number;
  /** A move is a column, which lights up as a whole. */
  playsColumns?: boolean;
  describe(cell: number): string;
  playable: readonly number[];
  onPlay(cell: number): void;
  onRefuse?(cell: number): void;
  /** The drawing of the board, over which the grid lies unseen. */
  children: ReactNode;
}

/** A click takes the focus from wherever it was, but does not keep it, or the arrows would stop stepping the timeline. */
function giveKeysToGame(event: MouseEvent): void {
  event.preventDefault();
  (document.activeElement as HTMLElement | null)?.blur();
}

/** A board that a mouse, a finger, a keyboard and a screen reader can all walk. It knows no rules. */
export function BoardGrid({
  label,
  size,
  rows = size,
  playsColumns,
  describe,
  playable,
  onPlay,
  onRefuse,
  children,
}: BoardGridProps): ReactNode {
  const [focused, setFocused] = useState(0);

  function walk(event: KeyboardEvent<HTMLButtonElement>, cell: number): void {
    const column = cell % size;
    const targets: Record<string, number> = {
      ArrowLeft: column > 0 ? cell - 1 : cell,
      ArrowRight: column < size - 1 ? cell + 1 : cell,
      ArrowUp: cell - size,
      ArrowDown: cell + size,
      Home: cell - column,
      End: cell - column + size - 1,
    };
    if (!(event.key in targets)) return;
    event.preventDefault();
    event.currentTarget.closest("table")?.querySelectorAll("button")[targets[event.key]]?.focus();
  }

  return (
    <div className={styles.board}>
      {children}
      {/* biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a table is how ARIA's grid is meant to be built. */}
      <table role="grid" aria-label={label} data-columns={playsColumns || undefined}>
        <tbody>
          {range(rows).map((row) => (
            <tr key={row}>
              {range(size * rows)
                .slice(row * size, (row + 1) * size)
                .map((cell) => (
                  <td key={cell}>
                    <button
                      type="button"
                      aria-label={`Row ${row + 1}, column ${(cell % size) + 1}: ${describe(cell)}`}
                      aria-disabled={!playable.includes(cell)}
                      tabIndex={cell === Math.min(focused, size * rows - 1) ? 0 : -1}
                      onFocus={() => setFocused(cell)}
                      onKeyDown={(event) => walk(event, cell)}
                      onMouseDown={giveKeysToGame}
                      onClick={() => (playable.includes(cell) ? onPlay(cell) : onRefuse?.(cell))}
                    />
                  </td>
                ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
