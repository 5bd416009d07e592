import type { CSSProperties, ReactNode } from "react";
import { range } from "../../common/range";
import { CELLS, COLUMNS, landingOf, WIDTH, winningWindows } from "../../games/connect4/grid";
import { gridOf } from "../../games/connect4/rules";
import type { PictureProps } from "../twoPlayer/view";
import styles from "./Stones.module.css";

const middleOf = (cell: number): [number, number] => [(cell % WIDTH) * 100 + 50, Math.floor(cell / WIDTH) * 100 + 50];

/** A rounded plate with a hole for each cell, behind which the stones fall. */
const FRAME = `M14-11h672a25 25 0 0 1 25 25v572a25 25 0 0 1-25 25h-672a25 25 0 0 1-25-25v-572a25 25 0 0 1 25-25z${range(
  CELLS,
)
  .map((cell) => `M${middleOf(cell)}m-43 0a43 43 0 1 0 86 0a43 43 0 1 0-86 0z`)
  .join("")}`;
export const SHAPE = 722 / 622;

export function Stones({ position, last, mistake, verdicts = [] }: PictureProps): ReactNode {
  const grid = gridOf(position);
  const lines = winningWindows(grid);
  const lastCell = last && landingOf(gridOf(position.slice(0, -1)), last);
  const placeOf = (column: number): string => `translate(${middleOf(landingOf(grid, column))})`;
  const isTopFree = (column: number): boolean => landingOf(grid, column) >= (verdicts.length > 0 ? WIDTH : 0);
  return (
    <svg className={styles.stones} viewBox="-11 -11 722 622" aria-hidden="true">
      <rect className={styles.back} width={700} height={600} />
      {COLUMNS.filter(isTopFree).map((column) => (
        <text key={column} className={styles.number} x={middleOf(column - 1)[0]} y={62}>
          {column}
        </text>
      ))}
      {range(CELLS)
        .filter((cell) => grid.cells[cell] !== ".")
        .map((cell) => (
          <g key={cell + grid.cells[cell]} transform={`translate(${middleOf(cell)})`}>
            <g
              className={styles.stone}
              style={{ "--rows": Math.floor(cell / WIDTH) + 1 } as CSSProperties}
              data-mark={grid.cells[cell]}
              data-last={cell === lastCell || undefined}
              data-aside={(lines.length > 0 && !lines.flat().includes(cell)) || undefined}
            >
              <circle r={44} />
              {grid.cells[cell] === "X" ? (
                <path className={styles.sign} d="M-14-14L14 14M14-14L-14 14" />
              ) : (
                <circle className={styles.sign} r={17} />
              )}
            </g>
          </g>
        ))}
      <path className={styles.frame} d={FRAME} fillRule="evenodd" />
      {mistake && <circle className={styles.mistake} r={42} transform={placeOf(mistake)} />}
      {verdicts.map(({ move, result, moves }) => (
        <text key={move} y={moves === undefined ? 8 : -3} transform={placeOf(move)} data-result={result}>
          {result}
          {moves !== undefined && (
            <tspan x={0} dy={25}>
              in {moves}
            </tspan>
          )}
        </text>
      ))}
      {lines.map((line) => (
        <path
          key={line.join()}
          className={styles.line}
          d={`M${middleOf(line[0])}L${middleOf(line[3])}`}
          pathLength={1}
        />
      ))}
    </svg>
  );
}
