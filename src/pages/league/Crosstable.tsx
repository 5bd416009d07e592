import { type ReactNode, useMemo } from "react";
import { useStore } from "zustand";
import { figureColumns } from "../../league/columns";
import { fileOf } from "../../league/entrants";
import { useShell } from "../../shell/ui/context";
import { keepInSight } from "../../shell/ui/controls";
import { IconButton } from "../../shell/ui/Icon";
import { Scroller } from "../../shell/ui/panel";
import styles from "./league.module.css";
import { shortName } from "./shortNames";
import type { LeaguePage } from "./state";

/** Who beat whom is shown against this many of the best. */
const MOST_RIVALS = 40;

const half = (points: number): string => `${Math.floor(points) || (points % 1 ? "" : 0)}${points % 1 ? "½" : ""}`;

/** Under an entrant's name there is no room to say it again. */
function withoutName(fault: string, name: string): string {
  return fault.startsWith(name) ? fault.slice(name.length).replace(/^[:, ]+/, "") : fault;
}

/** Before any game: who is entered. */
export function Entrants({ page }: { page: LeaguePage }): ReactNode {
  const entrants = useStore(page.contest, ({ league }) => league.entrants);
  return (
    <ul className={styles.entrants}>
      {entrants.map(({ name, kind }, at) => (
        <li key={name}>
          <span>
            {name} {kind === "built-in" && <small>built in</small>}
            <small className={styles.file} title={fileOf(entrants[at])}>
              {fileOf(entrants[at])?.split("/").at(-1)}
            </small>
          </span>
          <IconButton icon="close" label={`Remove ${name}`} isOnce onClick={() => page.remove(at)} />
        </li>
      ))}
    </ul>
  );
}

/** The standings, and on the same rows each entrant's points against every other. */
export function Crosstable({ page }: { page: LeaguePage }): ReactNode {
  const league = useStore(page.contest, (contest) => contest.league);
  const standings = useStore(page.contest, (contest) => contest.standings);
  const { of, against } = useStore(page.view);
  const columns = useMemo(() => figureColumns(league, standings), [league, standings]);
  const rivals = standings.length > 1 ? standings.slice(0, MOST_RIVALS) : [];
  const shortNames = useMemo(() => {
    const names = league.entrants.map(({ name }) => name);
    return names.map((name) => shortName(name, names));
  }, [league]);
  const isNarrow = useShell().isNarrow();
  // A phone has room for the figure that ranks and a few rivals, so the other figures come last.
  const leading = isNarrow ? 1 : columns.length;
  const [before, after] = [columns.slice(0, leading), columns.slice(leading)];
  const headings = (some: typeof columns): ReactNode =>
    some.map(({ title }) => (
      <th key={title} scope="col">
        {title}
      </th>
    ));
  const figures = (some: typeof columns, row: number): ReactNode =>
    some.map(({ title, cells }) => <td key={title}>{cells[row]}</td>);
  return (
    <Scroller label="Standings" className={styles.table}>
      <table>
        <thead>
          <tr>
            <th scope="col">entrant</th>
            {headings(before)}
            {rivals.map(({ entrant, name }) => (
              <th key={entrant} scope="col" className={styles.rival} title={`Points against ${name}`}>
                <span>{shortNames[entrant]}</span>
              </th>
            ))}
            {headings(after)}
          </tr>
        </thead>
        <tbody>
          {standings.map(({ entrant, name, place, isTooClose, fault, against: duels }, row) => (
            <tr key={entrant} ref={entrant === of ? keepInSight : undefined} aria-current={entrant === of}>
              <th scope="row">
                <button
                  type="button"
                  className={styles.name}
                  onClick={() => page.view.setState({ of: entrant, against: undefined })}
                >
                  <b>{place}</b> <span title={name}>{isNarrow ? shortNames[entrant] : name}</span>
                  {isTooClose && <abbr title="Too close to the next to call">≈</abbr>}
                </button>
                {fault && <small className={styles.fault}>{withoutName(fault, name)}</small>}
              </th>
              {figures(before, row)}
              {rivals.map((rival) => {
                const { wins, draws, losses } = duels[rival.entrant];
                return (
                  <td
                    key={rival.entrant}
                    className={styles.duel}
                    data-lead={wins + draws + losses === 0 ? undefined : Math.sign(wins - losses)}
                  >
                    {wins + draws + losses > 0 && (
                      <button
                        type="button"
                        tabIndex={-1}
                        title={`${name} against ${rival.name}: ${wins} won, ${draws} drawn, ${losses} lost`}
                        aria-current={entrant === of && rival.entrant === against}
                        onClick={() => page.view.setState({ of: entrant, against: rival.entrant })}
                      >
                        {half(wins + draws / 2)}
                      </button>
                    )}
                  </td>
                );
              })}
              {figures(after, row)}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
