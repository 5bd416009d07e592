import { type ReactNode, useEffect, useMemo, useRef } from "react";
import uPlot from "uplot";
import "uplot/dist/uPlot.min.css";
import styles from "./Chart.module.css";
import { decadesAround, powersOfTen } from "./logScale";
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

/**
 * Each line has a dash of its own as well as a colour, and a shape for when it is a single point. None has the page's
 * accent, which may be all but the same as one of the others.
 */
const STROKES = [
  ["cool", [], "M-4 0a4 4 0 0 0 8 0a4 4 0 0 0-8 0"],
  ["warm", [8, 4], "M-4-4h8v8h-8z"],
  ["good", [2, 3], "M0-5l5 9h-10z"],
  ["text", [10, 3, 2, 3], "M0-5l5 5-5 5-5-5z"],
  ["bad", [4, 8], "M0 5l5-9h-10z"],
  ["edge", [14, 6], "M-5-2h10v4h-10z"],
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
    const scale: uPlot.Scale = {
      time: false,
      ...(isLogarithmic && { distr: 3, range: (_, least, most) => decadesAround(least, most) }),
    };
    const series = lines.map((_, at): uPlot.Series => {
      const [colour, dash] = STROKES[at];
      return {
        stroke: palette[colour],
        dash: dash.map((length) => length * density),
        width: 2,
        spanGaps: true,
        points: { show: false },
      };
    });
    const drawPoints = (plot: uPlot): void => {
      for (const [at, { x, y }] of lines.entries()) {
        if (x.length !== 1) continue;
        const [colour, , shape] = STROKES[at];
        plot.ctx.setTransform(density, 0, 0, density, plot.valToPos(x[0], "x", true), plot.valToPos(y[0], "y", true));
        plot.ctx.fillStyle = palette[colour];
        plot.ctx.fill(new Path2D(shape));
      }
      plot.ctx.resetTransform();
    };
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
      hooks: { draw: [drawPoints] },
    };
    const plot = new uPlot(options, data, box.current);
    return () => plot.destroy();
  }, [lines, data, width, height, density, palette, isLogarithmic, span, formatX, formatY]);

  return (
    <figure className={styles.chart}>
      <figcaption>{title}</figcaption>
      <div ref={box} role="img" aria-label={`Chart: ${title}`} />
      <ul>
        {[...lines.entries()].map(([at, { label, x }]) => (
          <li key={at}>
            <Sample at={at} isPoint={x.length === 1} />
            {label}
          </li>
        ))}
      </ul>
    </figure>
  );
}

function Sample({ at, isPoint }: { at: number; isPoint: boolean }): ReactNode {
  const [name, dash, shape] = STROKES[at];
  const colour = `var(--${name})`;
  return (
    <svg width="26" height="10" viewBox="-13 -5 26 10" aria-hidden="true">
      {isPoint ? (
        <path d={shape} fill={colour} />
      ) : (
        <path d="M-13 0h26" stroke={colour} strokeWidth="2" strokeDasharray={dash.join(" ")} />
      )}
    </svg>
  );
}
