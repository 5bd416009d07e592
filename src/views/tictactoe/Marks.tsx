import type { ReactNode } from "react";
import { winningLines } from "../../games/tictactoe/board";
import { describeVerdict } from "../../games/twoPlayer/verdicts";
import type { PictureProps } from "../twoPlayer/view";
import styles from "./Marks.module.css";

const middleOf = (cell: number): [number, number] => [(cell % 3) * 100 + 50, Math.floor(cell / 3) * 100 + 50];

/** The drawing of a tic-tac-toe board. */
export function Marks({ position: board, last, mistake, verdicts = [] }: PictureProps): ReactNode {
  const lines = winningLines(board);
  return (
    <svg className={styles.marks} viewBox="-4.6 -4.6 309.2 309.2" aria-hidden="true">
      {[...[...board].entries()].map(([cell, mark]) => {
        const verdict = verdicts.find((each) => each.move === cell);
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
              data-slip={cell === mistake || undefined}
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
