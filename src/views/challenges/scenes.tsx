// One step of a finished challenge: its round or board, beside what was said.

import { type ReactNode, useMemo } from "react";
import { counted, figure } from "../../common/words";
import { blankFirst } from "../../games/puzzle/board";
import { boardAfter } from "../../games/tictactoe/board";
import type { Utterance } from "../../sessions/mock";
import { Chart, type Line } from "../../shell/ui/Chart";
import { Logs } from "../../shell/ui/panel";
import type { MatchRun, PuzzleRun } from "../../workers/jobs/challenges";
import { boardLink, roundLink } from "../pageLinks";
import { Tiles } from "../puzzle/Tiles";
import { Marks } from "../tictactoe/Marks";
import styles from "./challenges.module.css";
import { Terminal } from "./Terminal";

/** Before this round the mean swings too wildly to draw. */
const FIRST_CHARTED = 10;
const MARGIN = 25;

function Scene({
  board,
  said = [],
  children,
}: {
  board: ReactNode;
  said?: readonly Utterance[];
  children: ReactNode;
}): ReactNode {
  return (
    <div className={styles.frame}>
      <div className={styles.scene}>
        <div className={styles.board}>{board}</div>
        <div className={`stack ${styles.caption}`}>{children}</div>
        <Terminal transcript={said} />
      </div>
    </div>
  );
}

export function MatchScene({ run, step }: { run: MatchRun; step: number }): ReactNode {
  const round = run.rounds[step - 1];
  const board = boardAfter(round?.moves ?? []);
  const caption = round
    ? `Round ${step}: ${["lost", "drawn", "won"][round.points * 2]} as ${step % 2 === 0 ? "X" : "O"}`
    : "The greeting";
  const logs = Object.entries(round?.notes ?? {}).flatMap(([move, lines]) =>
    lines.map((line) => `move ${move}: ${line}`),
  );
  return (
    <Scene board={<Marks position={board} last={round?.moves.at(-1)} />} said={run.pages[step]}>
      <b>{caption}</b>
      {round && <a href={roundLink(run, step)}>Open this round</a>}
      <Logs lines={logs} />
    </Scene>
  );
}

export function ScoreChart({ run }: { run: MatchRun }): ReactNode {
  const chart = useMemo(() => chartOf(run), [run]);
  const title = `Score by round, scaled to 500 rounds${run.expected ? ", beside each player's exact expectation" : ""}`;
  return (
    <div className="card">
      <Chart title={title} {...chart} formatX={whole} formatY={whole} />
    </div>
  );
}

function chartOf({ rounds, expected = {}, result: { score } }: MatchRun): { lines: Line[]; span: [number, number] } {
  let points = 0;
  const pace = rounds.map((round, at) => {
    points += round.points;
    return (rounds.length * points) / (at + 1);
  });
  // The good players lie close together, so the chart leaves out those far below rather than squeeze them.
  const { rules = score, perfect = score, best = score } = expected;
  const span: [number, number] = [
    Math.max(0, Math.min(score, rules, perfect) - MARGIN),
    Math.min(500, Math.max(score, best) + MARGIN),
  ];
  const levels = Object.entries(expected)
    .sort(([, a], [, b]) => b - a)
    .map(([name, level]) => ({
      label: `${name === "best" ? "best without risk" : name} ${level.toFixed(1)}${level < span[0] ? " (below)" : ""}`,
      x: [FIRST_CHARTED, rounds.length],
      y: [level, level],
    }));
  const x = pace.map((_, at) => at + 1).slice(FIRST_CHARTED - 1);
  return { lines: [{ label: "this match", x, y: pace.slice(FIRST_CHARTED - 1) }, ...levels], span };
}

function whole(value: number): string {
  return figure(value);
}

export function PuzzleScene({ run, step }: { run: PuzzleRun; step: number }): ReactNode {
  const answer = run.answers[step - 1];
  const caption = !answer
    ? "The goal"
    : `Board ${step}: ${answer.moves === undefined ? "unsolvable" : counted(answer.moves.length, "move")}`;
  return (
    <Scene
      board={<Tiles key={step} board={answer?.board ?? blankFirst(4)} goal={blankFirst(4)} />}
      said={run.pages[step]}
    >
      <b>{caption}</b>
      {answer && <a href={boardLink(answer.board, answer.moves)}>Open this board</a>}
    </Scene>
  );
}
