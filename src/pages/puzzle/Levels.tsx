import type { ReactNode } from "react";
import { useStore } from "zustand";
import { counted } from "../../common/words";
import { LEVELS } from "../../games/puzzle/levels";
import { showStage } from "../../shell/ui/Stage";
import { Chip, ListName, Strip } from "../../shell/ui/Strip";
import { Tiles } from "../../views/puzzle/Tiles";
import { level } from "./deals";
import { describeFinish } from "./narration";
import type { Play } from "./play";
import styles from "./puzzle.module.css";
import type { PuzzlePage } from "./state";
import { usePosition } from "./usePosition";
import { useToday } from "./useToday";

export function usePar(play: Play): number | undefined {
  const number = useStore(play, ({ named }) => named?.level);
  const solved = useStore(play.par, ({ result }) => result?.moves.length);
  return number ? LEVELS[number - 1].par : solved;
}

function choose({ play, showDaily }: PuzzlePage, id: string): void {
  if (id.includes("-")) showDaily();
  else if (id !== play.getState().named?.id) play.deal(level(Number(id)));
  showStage();
}

/** Which board this is, and how the user is doing on it. */
export function Scorecard({ page }: { page: PuzzlePage }): ReactNode {
  const { play } = page;
  const today = useToday();
  const { puzzle, step } = usePosition(play);
  const { named, hints } = useStore(play);
  const best = useStore(play.progress, ({ bests }) => named && bests[named.id]);
  const par = usePar(play);
  const options = [
    [today, "Today's board"] as const,
    ...LEVELS.map((_, below) => [`${below + 1}`, `Level ${below + 1}`] as const),
  ];
  const name = named?.id === today ? "Daily" : ((named?.level ? named.name : named?.id) ?? "Free play");
  return (
    <Strip label="Score">
      <Chip
        name={
          <ListName
            shown={name}
            label="Level"
            value={named?.id ?? name}
            options={options}
            onChange={(id) => choose(page, id)}
          />
        }
        note={par === undefined ? `${puzzle.rule === "knight" ? "Knight" : "Classic"} rule` : `Par ${par}`}
        weight={9}
      />
      <Chip
        name="Moves"
        note={hints > 0 ? counted(hints, "hint") : best && `Best ${best.moves}`}
        figure={step}
        weight={10}
      />
      <Chip
        name="Goal"
        figure={
          <span className={styles.goal}>
            <Tiles board={puzzle.goal} goal={[]} />
          </span>
        }
        weight={9}
      />
    </Strip>
  );
}

export function Levels({ page }: { page: PuzzlePage }): ReactNode {
  const { play } = page;
  const today = useToday();
  const current = useStore(play, ({ named }) => named?.id);
  const { bests } = useStore(play.progress);
  const todays = bests[today];
  return (
    <>
      <ol className={styles.levels}>
        {LEVELS.map(({ par }, below) => {
          const id = `${below + 1}`;
          const best = bests[id];
          const isPerfect = best?.moves === par && best.hints === 0;
          return (
            <li key={id}>
              <button
                type="button"
                aria-label={`Level ${id}, ${best ? `best ${describeFinish(best.moves, par, best.hints)}` : `par ${par}`}`}
                aria-current={id === current}
                data-done={best && ""}
                onClick={() => choose(page, id)}
              >
                {id}
                <small>{isPerfect ? "★ par" : best ? `✓ ${best.moves}` : `par ${par}`}</small>
              </button>
            </li>
          );
        })}
      </ol>
      <button
        type="button"
        className={styles.daily}
        aria-current={today === current}
        onClick={() => choose(page, today)}
      >
        Today's board{todays && `: done in ${counted(todays.moves, "move")}`}
      </button>
    </>
  );
}
