import type { ReactNode } from "react";
import { useStore } from "zustand";
import { isBotChoice } from "../../games/bot";
import { outcomeOf, winningLines } from "../../games/tictactoe/board";
import { isUnbeatable, PLAYERS } from "../../games/tictactoe/roster";
import { Action } from "../../shell/ui/Action";
import { useNames } from "../../shell/ui/context";
import { Moment } from "../../shell/ui/Moment";
import { counts, type Game } from "./game";
import { tallyOf } from "./ladder";

/** A finished game, and the next thing to do. */
export function Result({ game, showBlunder }: { game: Game; showBlunder?(): void }): ReactNode {
  const state = useStore(game);
  const { you, opponent, boards, past } = state;
  const name = useNames()(opponent);
  const board = boards[boards.length - 1];
  const outcome = outcomeOf(board);
  const rung = isBotChoice(opponent) ? undefined : opponent;
  const hasHeld = outcome === "draw" && rung !== undefined && isUnbeatable(rung);
  const next = rung && counts(state) && (outcome === you || hasHeld) && PLAYERS[PLAYERS.indexOf(rung) + 1];
  const { drawsInARow } = tallyOf(past);

  const title =
    outcome === you
      ? `You beat ${name}`
      : outcome !== "draw"
        ? `${name} beat you`
        : hasHeld
          ? `You held ${name}`
          : "Nobody wins";
  const held = `It cannot lose, so a draw is the best there is.${drawsInARow > 1 ? ` That is ${drawsInARow} in a row.` : ""}`;
  const text = !counts(state) ? "A replayed or set-up game does not count." : hasHeld ? held : undefined;
  return (
    <Moment
      title={title}
      text={text}
      tone={outcome === you || hasHeld ? "good" : outcome === "draw" ? undefined : "bad"}
      side={winningLines(board).some((line) => line[0] === 6) ? "top" : "bottom"}
    >
      {next && (
        <Action hotkey="Enter" isPrimary onAct={() => game.restart({ opponent: next })}>
          Next: {next}
        </Action>
      )}
      <Action hotkey={next ? undefined : "Enter"} isPrimary={!next} onAct={() => game.restart({})}>
        Play again
      </Action>
      {showBlunder && outcome !== you && <Action onAct={showBlunder}>See the losing move</Action>}
    </Moment>
  );
}
