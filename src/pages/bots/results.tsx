// What each kind of trial shows under the editor.
import { type ReactNode, useMemo } from "react";
import { useStore } from "zustand";
import { counted, figure } from "../../common/words";
import type { BotChoice } from "../../games/bot";
import { defaultGoal } from "../../games/puzzle/rules";
import { describeDeath } from "../../games/snake/tick";
import { makeLink } from "../../shell/state/formats/link";
import { Callout, Figures, Logs, Row, Table } from "../../shell/ui/panel";
import { Timeline } from "../../shell/ui/Timeline";
import { Flag, Links, LostRounds, lostRounds } from "../../views/challenges/parts";
import { MatchScene } from "../../views/challenges/scenes";
import { leagueLinks } from "../../views/pageLinks";
import { RaceLogs, RaceTable } from "../../views/puzzle/RaceTable";
import { Tiles } from "../../views/puzzle/Tiles";
import type { MatchRun } from "../../workers/jobs/challenges";
import type { LeagueResult } from "../../workers/jobs/snake";
import styles from "./bots.module.css";
import type { BotsPage } from "./state";
import { LEAGUE_GAMES, LEAGUE_TICKS, type Trials } from "./trials";

const WRITE_UP_SCORE = 427;

function MatchDetails({ run, trials }: { run: MatchRun; trials: Trials }): ReactNode {
  const step = useStore(trials.timeline, (timeline) => timeline.step);
  return (
    <>
      <Figures
        figures={{
          "Your score": run.result.score,
          ...(run.opponent === "house" && { "The write-up": WRITE_UP_SCORE }),
          ...(run.expected && { "Best possible": run.expected.best.toFixed(1) }),
        }}
      />
      {run.result.flag && (
        <Callout>
          <Flag flag={run.result.flag} />
        </Callout>
      )}
      <LostRounds run={run} />
      <Timeline timeline={trials.timeline} unit="Round" marks={lostRounds(run)} />
      <div className={styles.scene}>
        <MatchScene run={run} step={step} />
      </div>
    </>
  );
}

function SearchDetails({ trials, name }: { trials: Trials; name: string }): ReactNode {
  const check = useStore(trials.check, ({ result }) => result);
  const race = useStore(trials.race);
  const rule = useStore(trials, (settings) => settings.rule);
  const runners = race.result ?? race.progress;
  const over = check?.overestimate;
  return (
    <>
      {runners && (
        <RaceTable
          runners={runners}
          rule={rule}
          unfinished={race.status === "running" ? "…" : "stopped"}
          names={() => name}
        />
      )}
      <Callout>
        {over ? (
          <>
            <p>
              It overestimates: it says {figure(over.estimate, 2)} for this board, which is{" "}
              {counted(over.exact, "move")} from the goal.
            </p>
            <a
              className={styles.example}
              aria-label="Open this board"
              href={makeLink("puzzle", { board: over.board.join(), rule })}
            >
              <Tiles board={over.board} goal={defaultGoal(rule, 4)} />
            </a>
          </>
        ) : (
          <p>
            No overestimate on {counted(check?.checked ?? 0, "board")} of known distance. That is evidence, not proof.
          </p>
        )}
      </Callout>
      <Logs lines={check?.logs} />
      {runners && <RaceLogs runners={runners} />}
    </>
  );
}

function LeagueDetails({ league, choice }: { league: LeagueResult; choice?: BotChoice }): ReactNode {
  const games = useMemo(() => leagueLinks(league, choice), [league, choice]);
  return (
    <>
      <Table columns={["Bot", "Wins", "Deaths", "Length"]}>
        {[...league.standings.entries()].map(([place, { name, wins, deaths, meanLength }]) => (
          <Row key={place} cells={[name, figure(wins, 1), deaths, meanLength.toFixed(1)]} />
        ))}
      </Table>
      <small>
        {LEAGUE_GAMES} games of {LEAGUE_TICKS} ticks, with one life each. The longest survivor wins.
      </small>
      <Links
        label="Your deaths"
        links={games.flatMap(({ number, death, link }) =>
          death ? [[`Game ${number}, tick ${death.step}: ${describeDeath(death)}`, link] as const] : [],
        )}
      />
      <Links
        label="Games survived"
        links={games.flatMap(({ number, death, link }) => (death ? [] : [[`Game ${number}`, link] as const]))}
      />
    </>
  );
}

export function Details({ page: { desk, trials } }: { page: BotsPage }): ReactNode {
  const match = useStore(trials.match, ({ result }) => result);
  const league = useStore(trials.league, ({ result }) => result);
  const { code, choice } = useStore(desk);
  return (
    <div className="card stack">
      {match && <MatchDetails run={match} trials={trials} />}
      {code.kind === "puzzle" && <SearchDetails trials={trials} name={code.name} />}
      {league && <LeagueDetails league={league} choice={choice} />}
    </div>
  );
}
