import type { ReactNode } from "react";
import { counted } from "../../common/words";
import type { Habit } from "../../games/tictactoe/habits";
import type { Learned } from "../../games/tictactoe/opponentModel";

const WORDS: Record<Habit, string> = {
  wins: "Takes a win",
  blocks: "Blocks",
  safe: "Looks ahead",
  centre: "Takes the centre",
  corners: "Prefers a corner",
};

/** What `hunter` has learned of its opponent, in words. */
export function Habits({ learned: { habits, known, moves } }: { learned: Learned }): ReactNode {
  if (known.length === 0) return <p className="muted">Nothing yet. It learns from every move that it sees.</p>;
  return (
    <div>
      {known.map((habit) => (
        <p key={habit}>
          {WORDS[habit]} <strong>{counted(Math.round(habits[habit] * 10), "time")} in 10</strong>
        </p>
      ))}
      <small>From {counted(moves, "move")}, beyond what chance would do.</small>
    </div>
  );
}
