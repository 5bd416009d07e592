import type { ReactNode } from "react";
import type { PageEntry, PreviewProps } from "../../shell/ui/entry";

/** A knight's walk over the board, as in Isolation. */
const WALK = [6, 13, 22, 11, 2, 9, 18, 7, 16, 23];

function Preview({ beat }: PreviewProps): ReactNode {
  const visited = WALK.slice(0, 1 + ((Math.floor(beat / 3) + 6) % WALK.length));
  return (
    <svg viewBox="0 0 5 5" aria-hidden="true">
      {Array.from({ length: 25 }, (_, cell) => {
        const [x, y] = [cell % 5, Math.floor(cell / 5)];
        const opacity = cell === visited.at(-1) ? 1 : visited.includes(cell) ? 0.45 : 0.12;
        return (
          <rect
            key={`${x} ${y}`}
            x={x + 0.06}
            y={y + 0.06}
            width={0.88}
            height={0.88}
            rx={0.16}
            fill="var(--accent)"
            opacity={opacity}
          />
        );
      })}
    </svg>
  );
}

export const own: PageEntry = {
  route: "own",
  title: "Your own game",
  colour: "teal",
  keys: [["N", "New game"]],
  card: {
    title: "Bring your own game",
    text: "Write the rules in forty lines of Python or JavaScript, and get opponents, a timeline and a league.",
    Preview,
    more: [["Play Isolation", "example=python"]],
  },
  load: () => import("./page"),
};
