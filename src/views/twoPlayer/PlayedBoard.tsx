import type { ReactNode } from "react";
import { useStore } from "zustand";
import { useKeys } from "../../shell/ui/keys";
import type { TwoPlayerPage } from "./state";

/** The position on show, with its keys and whatever the solver has said of it. */
export function PlayedBoard({
  page: { look, game, verdicts },
  isYourTurn,
  slip,
}: {
  page: TwoPlayerPage;
  isYourTurn: boolean;
  /** A move to point out, beside the one that the review found. */
  slip?: number;
}): ReactNode {
  const { positions, moves } = useStore(game);
  const step = useStore(game.timeline, (timeline) => timeline.step);
  const scored = useStore(verdicts.judge, ({ result, progress }) => result ?? progress);
  const mistake = useStore(verdicts.review, ({ result }) => result?.mistake);
  const legal = look.game.twoPlayer.rules.moves(positions[step]);
  useKeys(Object.fromEntries(legal.map((move) => [look.keyOf(move), () => game.play(move)])));
  return (
    <look.Board
      position={positions[step]}
      last={moves[step - 1]}
      mistake={step === mistake?.index ? moves[step] : slip}
      verdicts={scored}
      playable={isYourTurn ? legal : []}
      onPlay={game.play}
    />
  );
}
