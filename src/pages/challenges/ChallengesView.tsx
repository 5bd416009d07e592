import type { ReactNode } from "react";
import { useStore } from "zustand";
import { figure } from "../../common/words";
import { PLAYERS } from "../../games/tictactoe/roster";
import type { Challenge } from "../../sessions/flags";
import type { Utterance } from "../../sessions/mock";
import { Action } from "../../shell/ui/Action";
import { byName, useChoices } from "../../shell/ui/choices";
import { useNames } from "../../shell/ui/context";
import { Select } from "../../shell/ui/controls";
import { FaultMoment, Moment } from "../../shell/ui/Moment";
import { Figures, Fold, Section } from "../../shell/ui/panel";
import { SeedField } from "../../shell/ui/SeedField";
import { Stage, showStage } from "../../shell/ui/Stage";
import { Chip, Strip } from "../../shell/ui/Strip";
import { Timeline } from "../../shell/ui/Timeline";
import { Flag, LostRounds, lostRounds } from "../../views/challenges/parts";
import { MatchScene, PuzzleScene, ScoreChart } from "../../views/challenges/scenes";
import { Terminal } from "../../views/challenges/Terminal";
import { Habits } from "../../views/tictactoe/Habits";
import { describeChallenge } from "./narration";
import type { Challenges } from "./state";

const WELCOME: readonly Utterance[] = [
  { from: "client", text: "$ the match\n" },
  { from: "server", text: "500 rounds of tic-tac-toe, from VolgaCTF 2016. Outscore the server for the flag.\n\n" },
  { from: "client", text: "$ the puzzles\n" },
  { from: "server", text: "100 knight puzzles, from Defenit CTF 2020. Solve each, or call it unsolvable.\n\n" },
  { from: "client", text: "$ by hand\n" },
  { from: "server", text: "Type it yourself, and talk to either server as you would with nc.\n" },
];

/** The score at the step on show. */
function Tally({ page }: { page: Challenges }): ReactNode {
  const { challenge, mode, player, opponent } = useStore(page.setup);
  const { step } = useStore(page.timeline);
  const rounds = useStore(page.match, ({ result }) => result?.rounds);
  const answers = useStore(page.puzzles, ({ result }) => result?.answers)?.slice(0, step);
  const nameOf = useNames();
  if (mode === "type") return null;
  if (challenge === "puzzle")
    return (
      <Strip label="Answers">
        <Chip
          name="Solved"
          note={answers && `${figure(answers.reduce((sum, { moves = "" }) => sum + moves.length, 0))} moves`}
          figure={answers?.filter(({ moves }) => moves !== undefined).length}
        />
        <Chip name="Unsolvable" figure={answers?.filter(({ moves }) => moves === undefined).length} />
      </Strip>
    );
  const score = rounds?.slice(0, step).reduce((sum, { points }) => sum + points, 0);
  return (
    <Strip label="Players">
      <Chip name={nameOf(player)} note="the client" figure={score} />
      <Chip name={nameOf(opponent)} note="the server" figure={score === undefined ? undefined : step - score} />
    </Strip>
  );
}

export function ChallengesView({ page }: { page: Challenges }): ReactNode {
  const { challenge, mode, player, opponent, seed } = useStore(page.setup);
  const { step, length } = useStore(page.timeline);
  const players = useChoices("tictactoe", byName(PLAYERS));
  const [match, puzzles, typed] = [useStore(page.match), useStore(page.puzzles), useStore(page.typed)];
  const task = mode === "type" ? page.typed : challenge === "match" ? page.match : page.puzzles;
  const { status, progress, result: run } = challenge === "match" ? match : puzzles;

  function board(): ReactNode {
    if (mode === "type")
      return (
        <Terminal
          key={challenge + seed}
          transcript={typed.latest?.transcript ?? []}
          onSend={typed.latest?.outcome ? undefined : page.type}
        />
      );
    if (match.result) return <MatchScene run={match.result} step={step} />;
    if (puzzles.result) return <PuzzleScene run={puzzles.result} step={step} />;
    return <Terminal transcript={progress?.latest ?? WELCOME} />;
  }

  const byHand = (next: Challenge, noun: string): ReactNode => (
    <Action
      label={`Type it yourself: the ${noun}`}
      isOnce
      onAct={() => {
        page.begin(next, "type");
        showStage();
      }}
    >
      The {noun}
    </Action>
  );

  return (
    <Stage
      status={describeChallenge(page)}
      isQuiet={status === "running"}
      onStop={status === "running" ? task.stop : undefined}
      strip={mode !== "type" && <Tally page={page} />}
      board={board()}
      moment={
        run && step === length ? (
          <Moment
            key={seed}
            title={run.result.flag ? "The flag is won" : "No flag"}
            text={run.result.flag ? <Flag flag={run.result.flag} /> : "That takes more points than the server has."}
            tone={run.result.flag ? "good" : "bad"}
          />
        ) : (
          <FaultMoment task={task} />
        )
      }
      actions={
        <>
          <Action isPrimary={mode !== "type"} isOnce needsFields onAct={() => page.begin("match", "run")}>
            Run match
          </Action>
          <Action isOnce needsFields onAct={() => page.begin("puzzle", "run")}>
            Run puzzles
          </Action>
        </>
      }
      timeline={
        mode !== "type" && (
          <Timeline
            timeline={page.timeline}
            unit={challenge === "match" ? "Round" : "Board"}
            marks={match.result && lostRounds(match.result)}
          />
        )
      }
      details={match.result && <ScoreChart run={match.result} />}
    >
      <Section title="Who plays the match">
        <div className="split">
          <Select
            label="Player"
            value={player}
            options={players}
            onChange={(choice) => page.change({ player: choice })}
          />
          <Select
            label="Opponent"
            value={opponent}
            options={players}
            onChange={(choice) => page.change({ opponent: choice })}
          />
        </div>
      </Section>
      <Section title="Type it yourself">
        <div className="split">
          {byHand("match", "match")}
          {byHand("puzzle", "puzzles")}
        </div>
        {(run || mode === "type") && (
          <Action isOnce onAct={page.saveAsFile}>
            Save the whole transcript
          </Action>
        )}
      </Section>
      {match.result && (
        <Section>
          <Figures
            figures={{
              Won: match.result.result.wins,
              Drawn: match.result.result.draws,
              Lost: match.result.result.losses,
            }}
          />
          <LostRounds run={match.result} />
        </Section>
      )}
      {match.result?.learned && (
        <Section title="What hunter learned of the server">
          <Habits learned={match.result.learned} />
        </Section>
      )}
      <Fold title="Seed">
        <SeedField value={seed} onChange={(chosen) => page.change({ seed: chosen })} />
      </Fold>
    </Stage>
  );
}
