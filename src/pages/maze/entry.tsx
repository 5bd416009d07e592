import type { ReactNode } from "react";
import type { PageEntry, PreviewProps } from "../../shell/ui/entry";

/** Each cell's steps from the start, in base 36. */
const STEPS = "2345678_1234#89_0123#9a_12###ab_23#9abc_34#89ab_456789a".split("_");

function Preview({ beat }: PreviewProps): ReactNode {
  const reached = (Math.floor(beat / 2) + 6) % 14;
  return (
    <svg viewBox="0 0 7 7" aria-hidden="true">
      {STEPS.join("")
        .split("")
        .map((mark, cell) => {
          const steps = Number.parseInt(mark, 36);
          const fill = mark === "#" ? "text" : steps < reached ? "accent" : steps === reached ? "warm" : "panel";
          const [x, y] = [cell % 7, Math.floor(cell / 7)];
          const opacity = steps < reached ? 0.9 - steps / 16 : 1;
          return (
            <rect key={`${x},${y}`} x={x} y={y} width={0.92} height={0.92} fill={`var(--${fill})`} opacity={opacity} />
          );
        })}
    </svg>
  );
}

export const maze: PageEntry = {
  route: "maze",
  title: "Mazes",
  colour: "teal",
  keys: [
    ["W, C, M", "Draw walls, draw costly ground, or move the view"],
    ["N", "A new maze"],
    ["Z", "Undo"],
    [
      "Tab",
      "To the maze. Then the arrows move, Enter draws, Shift with an arrow draws a line, and S and G put the ends",
    ],
  ],
  card: {
    title: "Watch a frontier spread",
    text: "Draw walls, drag the ends, and see up to four searches find the way.",
    Preview,
    more: [
      ["Lessons", "lesson=pocket"],
      ["Side by side", "random=rooms&searches=bfs,greedy,astar,jps&moves=8"],
    ],
  },
  load: () => import("./page"),
};
