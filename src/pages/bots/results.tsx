// What each kind of trial shows: a summary for the panel, and details for under the editor.
import { type ReactNode, useMemo } from "react";
import { defaultGoal } from "../../games/puzzle/rules";
import { describeDeath } from "../../games/snake/tick";
import { makeLink } from "../../shell/state/formats/link";
import { Callout, Figures, Logs, Row, Table } from "../../shell/ui/panel";
import { Timeline } from "../../shell/ui/Timeline";
import { count, figure } from "../../shell/ui/words";
import { Flag, Links, LostRounds, lostRounds } from "../../views/challenges/parts";
import { MatchScene } from "../../views/challenges/scenes";
import { leagueLinks } from "../../views/pageLinks";
import { RaceTable } from "../../views/puzzle/RaceTable";
import { Tiles } from "../../views/puzzle/Tiles";
import { useEditor } from "./bots";
import styles from "./bots.module.css";
import {
  LEAGUE_GAMES,
  LEAGUE_TICKS,
  trialCheck,
  trialLeague,
  trialMatch,
  trialRace,
  trialTimeline,
  useTrial,
} from "./trials";

const WRITE_UP_SCORE = 427;

export function Summary(): ReactNode {
  const match = trialMatch((task) => task.result);
  const check = trialCheck((task) => task.result);
  const league = trialLeague((task) => task.result);
  const { opponent, rule } = useTrial();
  const over = check?.overestimate;
  return (
    <>
      {match && (
        <>
          <Figures
            figures={{
              "Your score": match.result.score,
              ...(opponent === "house" && { "The write-up": WRITE_UP_SCORE }),
              ...(match.expected && { "Best possible": match.expected.best.toFixed(1) }),
            }}
          />
          <Flag flag={match.result.flag} />
          <LostRounds run={match} />
        </>
      )}
      {check && !over && (
        <Callout>
          <p>No overestimate on {count(check.checked, "board")} of known distance. That is evidence, not proof.</p>
        </Callout>
      )}
      {over && (
        <Callout>
          <p>
            It overestimates: it says {figure(over.estimate, 2)} for this board, which is {count(over.exact, "move")}{" "}
            from the goal.
          </p>
          <a
            className={styles.example}
            aria-label="Open this board"
            href={makeLink("puzzle", { board: over.board.join(), rule })}
          >
            <Tiles board={over.board} goal={defaultGoal(rule, 4)} />
          </a>
        </Callout>
      )}
      <Logs lines={check?.logs} />
      {league && (
        <>
          <Table columns={["Bot", "Wins", "Deaths", "Length"]}>
            {[...league.standings.entries()].map(([place, { name, wins, deaths, meanLength }]) => (
              <Row key={place} cells={[name, figure(wins, 1), deaths, meanLength.toFixed(1)]} />
            ))}
          </Table>
          <small>
            {LEAGUE_GAMES} games of {LEAGUE_TICKS} ticks, with one life each. The longest survivor wins.
          </small>
        </>
      )}
    </>
  );
}

export function Details(): ReactNode {
  const match = trialMatch((task) => task.result);
  const race = trialRace();
  const league = trialLeague((task) => task.result);
  const step = trialTimeline((timeline) => timeline.step);
  const rule = useTrial((trial) => trial.rule);
  const name = useEditor((editor) => editor.code.name);
  const choice = useEditor((editor) => editor.choice);
  const runners = race.result ?? race.progress;
  const games = useMemo(() => (league ? leagueLinks(league, choice) : []), [league, choice]);
  if (match) {
    return (
      <>
        <Timeline timeline={trialTimeline} unit="Round" marks={lostRounds(match)} />
        <MatchScene run={match} step={step} />
      </>
    );
  }
  if (runners)
    return (
      <div className="card">
        <RaceTable
          runners={runners}
          rule={rule}
          unfinished={race.status === "running" ? "…" : "stopped"}
          botName={name}
        />
      </div>
    );
  if (!league) return null;
  const lost = games.flatMap(({ number, death, link }) =>
    death ? [[`Game ${number}, tick ${death.step}: ${describeDeath(death)}`, link] as const] : [],
  );
  return (
    <div className="card stack">
      <Links label="Your deaths" links={lost} />
      <Links
        label="Games survived"
        links={games.flatMap(({ number, death, link }) => (death ? [] : [[`Game ${number}`, link] as const]))}
      />
    </div>
  );
}
