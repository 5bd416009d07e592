import { type ReactNode, useEffect, useMemo, useRef } from "react";
import uPlot from "uplot";
import "uplot/dist/uPlot.min.css";
import styles from "./Chart.module.css";
import { usePalette } from "./usePalette";
import { useSize } from "./useSize";

export interface Line {
  readonly label: string;
  readonly x: readonly number[];
  readonly y: readonly number[];
}

interface ChartProps {
  title: string;
  lines: readonly Line[];
  isLogarithmic?: boolean;
  /** The part of the y axis to show, if not all. */
  span?: readonly [number, number];
  formatX(value: number): string;
  formatY(value: number): string;
}

/** Each line has a dash of its own as well as a colour. */
const STROKES = [
  ["accent", []],
  ["warm", [8, 4]],
  ["good", [2, 3]],
  ["text", [10, 3, 2, 3]],
  ["bad", [4, 8]],
  ["edge", [14, 6]],
] as const;

export function Chart({ title, lines, isLogarithmic, span, formatX, formatY }: ChartProps): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const { width, height, density } = useSize(box);
  const palette = usePalette();
  const data = useMemo(() => uPlot.join(lines.map(({ x, y }) => [[...x], [...y]])), [lines]);

  useEffect(() => {
    if (!box.current || width === 0 || data[0].length === 0) return;
    const axis = (format: (value: number) => string): uPlot.Axis => ({
      stroke: palette.muted,
      font: `12px ${getComputedStyle(document.body).fontFamily}`,
      grid: { stroke: palette.sunken, width: 1 },
      ticks: { show: false },
      ...(isLogarithmic && { splits: (_, __, least, most) => powersOfTen(least, most), filter: (_, splits) => splits }),
      values: (_, values) => values.map(format),
    });
    const scale: uPlot.Scale = { time: false, distr: isLogarithmic ? 3 : 1 };
    const series = lines.map(({ x }, at): uPlot.Series => {
      const [colour, dash] = STROKES[at];
      const points = { show: x.length === 1, fill: palette[colour] };
      return {
        stroke: palette[colour],
        dash: dash.map((length) => length * density),
        width: 2,
        spanGaps: true,
        points,
      };
    });
    const options: uPlot.Options = {
      width,
      height,
      legend: { show: false },
      cursor: { show: false },
      padding: [8, 28, 0, 0],
      scales: { x: scale, y: { ...scale, ...(span && { range: [...span] }) } },
      axes: [
        { ...axis(formatX), size: 28 },
        { ...axis(formatY), size: isLogarithmic ? 64 : 40 },
      ],
      series: [{}, ...series],
    };
    const plot = new uPlot(options, data, box.current);
    return () => plot.destroy();
  }, [lines, data, width, height, density, palette, isLogarithmic, span, formatX, formatY]);

  return (
    <figure className={styles.chart}>
      <figcaption>{title}</figcaption>
      <div ref={box} role="img" aria-label={`Chart: ${title}`} />
      <ul>
        {[...lines.entries()].map(([at, { label }]) => (
          <li key={at}>
            <svg width="26" height="6" aria-hidden="true">
              <path
                d="M0 3h26"
                stroke={`var(--${STROKES[at][0]})`}
                strokeWidth="2"
                strokeDasharray={STROKES[at][1].join(" ")}
              />
            </svg>
            {label}
          </li>
        ))}
      </ul>
    </figure>
  );
}

/** At most five, so that their labels never touch. */
function powersOfTen(least: number, most: number): number[] {
  const [first, last] = [Math.ceil(Math.log10(least)), Math.floor(Math.log10(most))];
  const stride = Math.ceil((last - first + 1) / 5);
  const powers: number[] = [];
  for (let power = first; power <= last; power += stride) powers.push(10 ** power);
  return powers;
}
