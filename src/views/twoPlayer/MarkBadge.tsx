import type { ReactNode } from "react";
import type { Mark } from "../../games/twoPlayer/game";

export function MarkBadge({ mark }: { mark: Mark }): ReactNode {
  return (
    <svg
      style={{ flex: "none", width: "1.125rem" }}
      viewBox="-34 -34 68 68"
      fill="none"
      strokeWidth={14}
      strokeLinecap="round"
      role="img"
      aria-label={mark}
    >
      {mark === "X" ? <path stroke="var(--x)" d="M-24-24L24 24M24-24L-24 24" /> : <circle stroke="var(--o)" r={26} />}
    </svg>
  );
}
