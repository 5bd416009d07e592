import type { ReactNode } from "react";
import { useStore } from "zustand";
import { other, outcomeIn } from "../../games/twoPlayer/moves";
import { Action } from "../../shell/ui/Action";
import { useNames } from "../../shell/ui/context";
import { Moment } from "../../shell/ui/Moment";
import { tallyOf } from "./ladder";
import type { TwoPlayerPage } from "./state";

/** A finished game, and the next thing to do. */
export function Result({
  page: { look, game, verdicts },
  showReview,
}: {
  page: TwoPlayerPage;
  showReview(): void;
}): ReactNode {
  const { rules, ladder, deep } = look.game.twoPlayer;
  const { you, opponent, positions, past } = useStore(game);
  const { mistake, settledAfter } = useStore(verdicts.review, ({ result }) => result) ?? {};
  const isReviewing = useStore(verdicts.review, ({ status }) => status === "running");
  const name = useNames()(opponent);
  const position = positions[positions.length - 1];
  const outcome = outcomeIn(rules, position);
  const level = ladder.findIndex((each) => each.name === opponent);
  const hasHeld = outcome === "draw" && ladder[level]?.isUnbeatable;
  const next = level >= 0 && game.counts() && (outcome === you || hasHeld) && ladder[level + 1]?.name;
  const { drawsInARow } = tallyOf(rules, past);

  const title =
    outcome === you
      ? `You beat ${name}`
      : outcome !== "draw"
        ? `${name} beat you`
        : hasHeld
          ? `You held ${name}`
          : "Nobody wins";
  const held = `It cannot lose, so a draw is the best there is.${drawsInARow > 1 ? ` That is ${drawsInARow} in a row.` : ""}`;
  const text = !game.counts() ? "A replayed, linked or set-up game does not count." : hasHeld ? held : undefined;
  return (
    <Moment
      title={title}
      text={text}
      tone={outcome === you || hasHeld ? "good" : outcome === "draw" ? undefined : "bad"}
      side="below"
    >
      {next && (
        <Action hotkey="Enter" isPrimary onAct={() => game.restart({ opponent: next })}>
          Next: {next}
        </Action>
      )}
      <Action hotkey={next ? undefined : "Enter"} isPrimary={!next} onAct={() => game.restart({})}>
        Play again
      </Action>
      {deep && isReviewing && outcome === other(you) && (
        <Action isDisabled onAct={showReview}>
          Reviewing…
        </Action>
      )}
      {settledAfter !== undefined && outcome === other(you) && <Action onAct={showReview}>See the review</Action>}
      {mistake && outcome !== you && (
        <Action onAct={showReview}>{outcome === "draw" ? "See the missed win" : "See the losing move"}</Action>
      )}
    </Moment>
  );
}
