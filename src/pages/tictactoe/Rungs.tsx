import type { ReactNode } from "react";
import { useStore } from "zustand";
import { DESCRIPTIONS, PLAYERS } from "../../games/tictactoe/roster";
import { Icon } from "../../shell/ui/Icon";
import { showStage } from "../../shell/ui/Stage";
import type { Game } from "./game";
import { isCleared, type Tally } from "./ladder";
import styles from "./Rungs.module.css";

function describeRecord({ wins, draws, losses, drawsInARow }: Tally): string {
  return `${wins} won, ${draws} drawn, ${losses} lost${drawsInARow > 1 ? `; ${drawsInARow} draws in a row` : ""}`;
}

export function Rungs({ game }: { game: Game }): ReactNode {
  const opponent = useStore(game, (state) => state.opponent);
  const ladder = useStore(game.ladder);
  return (
    <ol className={styles.rungs}>
      {PLAYERS.map((name, below) => {
        const record = ladder.records[name];
        const choose = (): void => {
          if (name !== opponent) game.restart({ opponent: name });
          showStage();
        };
        return (
          <li key={name}>
            <button type="button" aria-current={name === opponent} onClick={choose}>
              <i data-cleared={isCleared(ladder, name) || undefined}>{below + 1}</i>
              <span>
                <b>{name}</b>{" "}
                {isCleared(ladder, name) && (
                  <span role="img" aria-label="cleared">
                    <Icon name="tick" />
                  </span>
                )}
                <em>{record && describeRecord(record)}</em>
                <small>{DESCRIPTIONS[name]}</small>
              </span>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
