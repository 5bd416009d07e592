import type { ReactNode } from "react";
import { useStore } from "zustand";
import { range } from "../../common/range";
import { figure } from "../../common/words";
import { keepInSight } from "../../shell/ui/controls";
import { IconButton } from "../../shell/ui/Icon";
import { Scroller } from "../../shell/ui/panel";
import styles from "./league.module.css";
import { titleOf } from "./narration";
import type { LeaguePage } from "./state";

const MOST_LISTED = 1000;

interface Choice {
  readonly title: string;
  readonly note: string;
  /** It was the last to be opened. */
  readonly isLast?: boolean;
  choose(): void;
}

/** The games of the chosen entrant, under the standings. Where pairs play matches, an opponent is chosen first. */
export function Games({ page }: { page: LeaguePage }): ReactNode {
  const { league, results, standings } = useStore(page.contest);
  const { of, against } = useStore(page.view);
  if (of === undefined) return null;
  const nameOf = (entrant: number): string => league.entrants[entrant].name;
  const standing = standings.find(({ entrant }) => entrant === of);
  const own = results.filter(({ fixture }) => fixture.entrants.includes(of));

  const choices = own.flatMap((played): Choice[] => {
    const { index, entrants } = played.fixture;
    const seat = entrants.indexOf(of);
    const game = (round: number): Choice => ({
      title: titleOf(league, played, round),
      note: league.game.outcome(played, round, seat),
      isLast: `${page.lastWatched()}` === `${[index, round]}`,
      choose: () => page.watch([index, round]),
    });
    if (!league.game.hasMatches) return [game(0)];
    const rival = entrants[1 - seat];
    if (against !== undefined) return rival === against ? range(league.terms.games).map(game) : [];
    const { wins = 0, draws = 0, losses = 0 } = standing?.against[rival] ?? {};
    return [
      {
        title: nameOf(rival),
        note: `${wins} won, ${draws} drawn, ${losses} lost`,
        choose: () => page.view.setState({ against: rival }),
      },
    ];
  });
  const worst = against === undefined && league.game.worstMove?.(of, own);
  if (worst)
    choices.unshift({
      title: "Its worst move",
      note: `round ${worst.round + 1}, move ${worst.move + 1}`,
      choose: () => page.watch([worst.fixture, worst.round], worst.move),
    });

  return (
    <section className={styles.games} aria-label="Games">
      <h3>
        {against === undefined || !league.game.hasMatches
          ? `The games of ${nameOf(of)}`
          : `${nameOf(of)} against ${nameOf(against)}`}
      </h3>
      <IconButton icon="close" label="Hide the games" onClick={() => page.view.setState({}, true)} />
      <Scroller key={`${of} ${against}`} label="The list of games" className={styles.choices}>
        {standing?.fault && <p>{standing.fault}</p>}
        {choices.slice(0, MOST_LISTED).map(({ title, note, isLast, choose }) => (
          <button key={title} ref={isLast ? keepInSight : undefined} type="button" onClick={choose}>
            {title} <small>{note}</small>
          </button>
        ))}
        {choices.length > MOST_LISTED && <p>These are the first {figure(MOST_LISTED)}.</p>}
      </Scroller>
    </section>
  );
}
