import type { ReactNode } from "react";
import type { PageEntry, PreviewProps } from "../../shell/ui/entry";

/** A game's stones in order, each as its column and its height. */
const STONES = ["30", "40", "41", "50", "51", "60", "52", "61", "20", "62", "63"];

function Preview({ beat }: PreviewProps): ReactNode {
  const played = STONES.slice(0, (Math.floor(beat / 3) + 8) % (STONES.length + 5));
  return (
    <svg viewBox="0 -0.5 7 7" aria-hidden="true">
      <rect width={7} height={6} rx={0.3} fill="var(--board)" />
      {Array.from({ length: 42 }, (_, cell) => {
        const place = `${cell % 7}${Math.floor(cell / 7)}`;
        const fill = played.includes(place) ? `var(--${"xo"[played.indexOf(place) % 2]})` : "var(--tile)";
        return <circle key={place} cx={(cell % 7) + 0.5} cy={5.5 - Math.floor(cell / 7)} r={0.4} fill={fill} />;
      })}
    </svg>
  );
}

export const connect4: PageEntry = {
  route: "connect4",
  title: "Four in a row",
  colour: "indigo",
  keys: [
    ["1 to 7", "Drop a stone in that column"],
    ["N", "New game"],
    ["O", "In the search: step over this subtree"],
  ],
  card: {
    title: "Think deeper",
    text: "Four in a row, from a random player up to a perfect one, which shows you where you went wrong.",
    Preview,
    more: [["Watch Monte Carlo search", "view=search&algorithm=mcts&board=4453"]],
  },
  load: () => import("./page"),
};
