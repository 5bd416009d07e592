import { memo, type ReactNode } from "react";
import type { Palette } from "../../shell/ui/usePalette";
import { NAME_SIZE, PILL_HEIGHT, pillWidth, shortName } from "./geometry";

export type Tone = "plain" | "waiting" | "done" | "current" | "dropped" | "selected";

interface CaptionProps {
  x: number;
  y: number;
  text: string;
  colour: keyof Palette;
  palette: Palette;
  anchor?: "start" | "end";
  isBold?: boolean;
}

/** Words that stay clear of the lines under them. */
export function Caption({ x, y, text, colour, palette, anchor, isBold }: CaptionProps): ReactNode {
  return (
    <text
      x={x}
      y={y}
      fontSize={15}
      fontWeight={isBold ? 700 : 500}
      textAnchor={anchor}
      fill={palette[colour]}
      stroke={palette.panel}
      strokeWidth={5}
      strokeLinejoin="round"
      paintOrder="stroke"
    >
      {text}
    </text>
  );
}

interface PillProps {
  name: string;
  x: number;
  y: number;
  tone: Tone;
  isGoal?: boolean;
  above?: string;
  below?: string;
  /** What is below it is at fault. */
  isFlagged?: boolean;
  palette: Palette;
}

/** A named node. No tone differs by colour alone: each has its own fill, weight or dash. */
export const Pill = memo(function Pill(props: PillProps): ReactNode {
  const { name, x, y, tone, isGoal, above, below, isFlagged, palette } = props;
  const width = pillWidth(name);
  const [fill, stroke, strokeWidth, ink] = {
    plain: [palette.panel, palette.edge, 1.5, palette.text],
    waiting: [palette.panel, palette.warm, 4, palette.text],
    done: [palette.tint, palette.accent, 1.5, palette.text],
    current: [palette.accent, palette.accent, 1.5, palette.panel],
    dropped: [palette.panel, palette.edge, 1, palette.muted],
    selected: [palette.tint, palette.accent, 4, palette.text],
  }[tone] as [string, string, number, string];
  const shape = (grow: number): object => ({
    x: -width / 2 - grow,
    y: -PILL_HEIGHT / 2 - grow,
    width: width + 2 * grow,
    height: PILL_HEIGHT + 2 * grow,
    rx: PILL_HEIGHT / 2 + grow,
  });
  return (
    <g transform={`translate(${x} ${y})`}>
      {isGoal && <rect {...shape(5)} fill={palette.panel} stroke={stroke} strokeWidth={1.5} />}
      <rect
        {...shape(0)}
        fill={fill}
        stroke={stroke}
        strokeWidth={strokeWidth}
        strokeDasharray={tone === "dropped" ? "4 3" : undefined}
      />
      <text fontSize={NAME_SIZE} fontWeight={tone === "dropped" ? 400 : 600} fill={ink}>
        {shortName(name)}
      </text>
      {above && (
        <Caption
          x={0}
          y={isGoal ? -35 : -31}
          text={above}
          colour={tone === "waiting" ? "warm" : "accent"}
          palette={palette}
          isBold
        />
      )}
      {below && (
        <Caption
          x={0}
          y={isGoal ? 35 : 30}
          text={below}
          colour={isFlagged ? "bad" : "muted"}
          palette={palette}
          isBold={isFlagged}
        />
      )}
    </g>
  );
});
