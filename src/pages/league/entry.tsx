import type { ReactNode } from "react";
import type { PageEntry, PreviewProps } from "../../shell/ui/entry";

function Preview({ beat }: PreviewProps): ReactNode {
  const played = Math.min(1, ((beat + 20) % 30) / 20);
  return (
    <svg viewBox="0 0 100 100" aria-hidden="true" fill="var(--accent)">
      {[1, 0.8, 0.65, 0.4].map((share, place) => (
        <g key={share} transform={`translate(0 ${8 + 23 * place})`}>
          <text y={13} fontSize={15} fontWeight={700}>
            {place + 1}
          </text>
          <rect x={14} width={8 + 76 * share * played} height={16} rx={4} opacity={share} />
        </g>
      ))}
    </svg>
  );
}

export const league: PageEntry = {
  route: "league",
  title: "League",
  colour: "rose",
  keys: [],
  card: {
    title: "Hold a contest",
    text: "Drop in a class's bots, rank them all, and replay any game.",
    Preview,
    more: [["Race the snakes", "game=snake"]],
  },
  load: () => import("./page"),
};
