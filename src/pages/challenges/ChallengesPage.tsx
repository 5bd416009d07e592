import type { ReactNode } from "react";
import { PLAYERS } from "../../games/tictactoe/roster";
import type { Challenge } from "../../sessions/flags";
import type { Utterance } from "../../sessions/mock";
import { download } from "../../shell/state/files";
import { freshSeed } from "../../shell/state/seed";
import { byName, useChoices } from "../../shell/ui/choices";
import { Select } from "../../shell/ui/controls";
import { Page, Workbench } from "../../shell/ui/Page";
import { Figures, Fold, Section, Status, TaskFault } from "../../shell/ui/panel";
import { SeedField } from "../../shell/ui/SeedField";
import { Timeline } from "../../shell/ui/Timeline";
import { count, duration, figure, sentence } from "../../shell/ui/words";
import { Flag, LostRounds, lostRounds, Progress } from "../../views/challenges/parts";
import { MatchScene, PuzzleScene, ScoreChart } from "../../views/challenges/scenes";
import { Terminal } from "../../views/challenges/Terminal";
import { Habits } from "../../views/tictactoe/Habits";
import {
  challengesPage,
  challengeTimeline,
  matchTask,
  puzzlesTask,
  setUp,
  typedTask,
  typeLines,
  useChallenges,
} from "./challenges";

const WELCOME: readonly Utterance[] = [
  { from: "server", text: "Two CTF challenges, whose servers are long gone, run again in this page.\n\n" },
  { from: "client", text: "Run match\n" },
  { from: "server", text: "500 rounds of tic-tac-toe, from VolgaCTF 2016. Outscore the server for the flag.\n\n" },
  { from: "client", text: "Run puzzles\n" },
  { from: "server", text: "100 knight puzzles, from Defenit CTF 2020. Solve each, or call it unsolvable.\n\n" },
  { from: "client", text: "Type it yourself\n" },
  { from: "server", text: "Talk to either server by hand, as you would with nc.\n" },
];

export default function ChallengesPage(): ReactNode {
  return (
    <Page page={challengesPage} title="Challenges">
      <Challenges />
    </Page>
  );
}

function Challenges(): ReactNode {
  const { challenge, mode, player, opponent, seed } = useChallenges();
  const step = challengeTimeline((timeline) => timeline.step);
  const players = useChoices("tictactoe", byName(PLAYERS));
  const match = matchTask();
  const puzzles = puzzlesTask();
  const typed = typedTask();
  const task = mode === "type" ? typedTask : challenge === "match" ? matchTask : puzzlesTask;
  const { status, progress, result: run } = challenge === "match" ? match : puzzles;
  const unit = challenge === "match" ? "Round" : "Board";

  /** Running the same thing again gets a new seed; anything else keeps it, so that players can be compared. */
  const begin = (next: Challenge, how: "run" | "type") => (): void =>
    setUp({ challenge: next, mode: how, seed: next === challenge && how === mode ? freshSeed() : seed });

  const starters = (next: Challenge, noun: string): ReactNode => (
    <div className="split">
      <button type="button" className="primary" onClick={begin(next, "run")}>
        Run {noun}
      </button>
      <button type="button" aria-label={`Type it yourself: the ${noun}`} onClick={begin(next, "type")}>
        Type it yourself
      </button>
    </div>
  );

  function describe(): [string, string] {
    if (mode === "type")
      return typed.result?.outcome
        ? ["The session is over", `${sentence(typed.result.outcome)}.`]
        : ["You are the client", "Type a line under the transcript, and press Enter."];
    if (status === "running") return ["Running…", progress ? `${unit} ${progress.done} of ${progress.total}.` : ""];
    if (status === "stopped" || status === "failed") return [sentence(status), ""];
    if (!run)
      return ["Win two flags", "A client and a mock server talk in a worker, with nothing between them but text."];
    return [
      run.result.flag ? "The flag is won" : "The match is lost",
      `${count(run.pages.length - 1, unit.toLowerCase())} took ${duration(run.ms)}. Step through them on the timeline.`,
    ];
  }

  function stage(): ReactNode {
    if (mode === "type")
      return (
        <Terminal
          isTall
          transcript={typed.result?.transcript ?? []}
          onSend={typed.result?.outcome ? undefined : typeLines}
        />
      );
    if (match.result) return <MatchScene run={match.result} step={step} />;
    if (puzzles.result) return <PuzzleScene run={puzzles.result} step={step} />;
    return <Terminal transcript={progress?.latest ?? WELCOME} />;
  }

  const [title, detail] = describe();
  const marks = match.result && lostRounds(match.result);
  return (
    <Workbench
      stage={stage()}
      timeline={mode !== "type" && <Timeline timeline={challengeTimeline} unit={unit} marks={marks} />}
      details={match.result && <ScoreChart run={match.result} />}
    >
      <Section>
        <Status title={title} isQuiet={status === "running"}>
          {detail}
        </Status>
        <TaskFault task={task} />
        {status === "running" && (
          <>
            <Progress done={progress?.done ?? 0} total={progress?.total ?? 1} />
            <button type="button" onClick={task.stop}>
              Stop
            </button>
          </>
        )}
        {run && <Flag flag={run.result.flag} />}
        {match.result && (
          <Figures
            figures={{
              Score: match.result.result.score,
              Won: match.result.result.wins,
              Drawn: match.result.result.draws,
              Lost: match.result.result.losses,
            }}
          />
        )}
        {puzzles.result && (
          <Figures
            figures={{
              Answered: puzzles.result.result.solved,
              Unsolvable: puzzles.result.answers.filter(({ moves }) => moves === undefined).length,
              Moves: figure(puzzles.result.result.moves),
            }}
          />
        )}
        {match.result && <LostRounds run={match.result} />}
      </Section>
      {match.result?.learned && (
        <Section title="What hunter learned of the server">
          <Habits learned={match.result.learned} />
        </Section>
      )}
      <Section title="Tic-tac-toe match">
        <div className="split">
          <Select
            label="Player"
            value={player}
            options={players}
            onChange={(choice) => setUp({ player: choice, mode: "idle" })}
          />
          <Select
            label="Opponent"
            value={opponent}
            options={players}
            onChange={(choice) => setUp({ opponent: choice, mode: "idle" })}
          />
        </div>
        {starters("match", "match")}
      </Section>
      <Section title="Knight puzzles">{starters("puzzle", "puzzles")}</Section>
      <Fold title="Seed and transcript">
        <SeedField value={seed} onChange={(chosen) => setUp({ seed: chosen })} />
        <button
          type="button"
          disabled={!run}
          onClick={() =>
            download(
              `${challenge}.txt`,
              run?.pages
                .flat()
                .map(({ text }) => text)
                .join("") ?? "",
            )
          }
        >
          Save the whole transcript
        </button>
      </Fold>
    </Workbench>
  );
}
