import type { ReactNode } from "react";
import { useStore } from "zustand";
import { Icon } from "../../shell/ui/Icon";
import { showStage } from "../../shell/ui/Stage";
import styles from "./LadderList.module.css";
import { isCleared, type Tally } from "./ladder";
import type { TwoPlayerPage } from "./state";

function describeRecord({ wins, draws, losses, drawsInARow }: Tally): string {
  return `${wins} won, ${draws} drawn, ${losses} lost${drawsInARow > 1 ? `; ${drawsInARow} draws in a row` : ""}`;
}

export function LadderList({ page: { look, game } }: { page: TwoPlayerPage }): ReactNode {
  const opponent = useStore(game, (state) => state.opponent);
  const ladder = useStore(game.ladder);
  return (
    <ol className={styles.levels}>
      {look.game.twoPlayer.ladder.map((each, below) => {
        const { name, description } = each;
        const record = ladder.records[name];
        const choose = (): void => {
          if (name !== opponent) game.restart({ opponent: name });
          showStage();
        };
        return (
          <li key={name}>
            <button type="button" aria-current={name === opponent} onClick={choose}>
              <i data-cleared={isCleared(ladder, each) || undefined}>{below + 1}</i>
              <span>
                <b>{name}</b>{" "}
                {isCleared(ladder, each) && (
                  <span role="img" aria-label="cleared">
                    <Icon name="tick" />
                  </span>
                )}
                <em>{record && describeRecord(record)}</em>
                <small>{description}</small>
              </span>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
