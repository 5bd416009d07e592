import type { ReactNode } from "react";
import type { Verdict } from "../../games/tictactoe/analysis";
import type { Mark } from "../../games/tictactoe/board";
import styles from "./Marks.module.css";

interface MarksProps {
  board: string;
  last?: number;
  /** An empty cell to point out, as where the game was lost. */
  slip?: number;
  /** Winning lines, each as its cells. */
  lines?: readonly (readonly number[])[];
  verdicts?: readonly Verdict[];
}

export function describeVerdict({ result, moves }: Verdict): string {
  return `${result} in ${moves}`;
}

const middleOf = (cell: number): [number, number] => [(cell % 3) * 100 + 50, Math.floor(cell / 3) * 100 + 50];

export function MarkBadge({ mark }: { mark: Mark }): ReactNode {
  return (
    <svg className={styles.badge} viewBox="-34 -34 68 68" role="img" aria-label={mark}>
      {mark === "X" ? (
        <path className={styles.x} d="M-24-24L24 24M24-24L-24 24" />
      ) : (
        <circle className={styles.o} r={26} />
      )}
    </svg>
  );
}

/** The drawing of a tic-tac-toe board. */
export function Marks({ board, last, slip, lines = [], verdicts = [] }: MarksProps): ReactNode {
  return (
    <svg className={styles.marks} viewBox="-4.6 -4.6 309.2 309.2" aria-hidden="true">
      {[...[...board].entries()].map(([cell, mark]) => {
        const verdict = verdicts.find((each) => each.cell === cell);
        const isAside = lines.length > 0 && !lines.flat().includes(cell);
        return (
          <g key={cell} transform={`translate(${middleOf(cell)})`} data-aside={isAside || undefined}>
            <rect
              x={-47}
              y={-47}
              width={94}
              height={94}
              rx={9}
              data-last={cell === last || undefined}
              data-slip={cell === slip || undefined}
            />
            {mark === "X" && <path className={styles.x} d="M-24-24L24 24" pathLength={1} />}
            {mark === "X" && <path className={`${styles.x} ${styles.second}`} d="M24-24L-24 24" pathLength={1} />}
            {mark === "O" && <circle className={styles.o} r={27} pathLength={1} transform="rotate(-90)" />}
            {verdict && (
              <text y={4} data-result={verdict.result}>
                {describeVerdict(verdict)}
              </text>
            )}
          </g>
        );
      })}
      {lines.map((line) => {
        const [[x0, y0], [x1, y1]] = [middleOf(line[0]), middleOf(line[2])];
        const [dx, dy] = [(x1 - x0) * 0.18, (y1 - y0) * 0.18];
        return (
          <path
            key={line.join()}
            className={styles.strike}
            d={`M${x0 - dx} ${y0 - dy}L${x1 + dx} ${y1 + dy}`}
            pathLength={1}
          />
        );
      })}
    </svg>
  );
}
