import type { ReactNode } from "react";
import { useStore } from "zustand";
import { playAll } from "../../games/puzzle/rules";
import { describeDeath } from "../../games/snake/tick";
import { boardAfter, winningLines } from "../../games/tictactoe/board";
import { puzzleOf, starterOf } from "../../league/replays";
import type { Played } from "../../league/results";
import { Action } from "../../shell/ui/Action";
import { FaultMoment } from "../../shell/ui/Moment";
import { Row, Section, Table } from "../../shell/ui/panel";
import { Stage } from "../../shell/ui/Stage";
import { Timeline } from "../../shell/ui/Timeline";
import { Tiles } from "../../views/puzzle/Tiles";
import { shapeOf } from "../../views/snake/paint";
import { SnakeCanvas } from "../../views/snake/SnakeCanvas";
import { Marks } from "../../views/tictactoe/Marks";
import { outcomeFor, titleOf } from "./narration";
import type { LeaguePage } from "./state";

/** One game of the league, on the timeline. No bot runs. */
export default function GameView({ page, played }: { page: LeaguePage; played: Played }): ReactNode {
  const league = useStore(page.contest, (contest) => contest.league);
  const { of, open: [, round] = [0, 0] } = useStore(page.view);
  const timeline = page.timeline();
  const { step, length, isPlaying, speed } = useStore(timeline);
  const recording = useStore(page.snakeGame, (game) => (game.isWhole ? game.recording : undefined));
  const fault = useStore(page.snakeGame.task, (task) => task.fault);
  const { terms, entrants } = league;
  const names = played.fixture.entrants.map((entrant) => entrants[entrant].name);
  const seat = Math.max(0, played.fixture.entrants.indexOf(of ?? -1));

  function scene(): { board?: ReactNode; detail?: string } {
    if (played.game === "tictactoe") {
      const moves = [...played.rounds[round].moves.slice(0, step)].map(Number);
      const board = boardAfter(moves);
      return {
        board: (
          <div role="img" aria-label={`The board, row by row: ${[...board].join(" ")}`}>
            <Marks board={board} last={moves.at(-1)} lines={winningLines(board)} />
          </div>
        ),
        detail: `${names[starterOf(round)]} is X, and ${names[1 - starterOf(round)]} is O.`,
      };
    }
    if (played.game === "puzzle" && terms.game === "puzzle") {
      const { puzzle, board } = puzzleOf(terms, played.fixture);
      const boards = playAll(puzzle.rule, board, played.attempt.moves?.slice(0, step) ?? "");
      const shown = (boards.ok && boards.value.at(-1)) || board;
      return {
        board: (
          <div role="img" aria-label={`The board, row by row: ${shown.join(" ")}`}>
            <Tiles board={shown} goal={puzzle.goal} />
          </div>
        ),
        detail: `The shortest solution has ${played.attempt.fewest}.`,
      };
    }
    if (!recording) return fault ? {} : { detail: "Opening the game…" };
    const at = Math.min(step, recording.length);
    const { world, deaths } = recording.resultAt(at);
    const glideMs = isPlaying ? 1000 / (timeline.stepsPerSecond * speed) : 0;
    return {
      board: (
        <SnakeCanvas
          scene={{ world, deaths, before: recording.worldAt(Math.max(0, at - 1)) }}
          glideMs={glideMs}
          label={`Tick ${at}`}
        />
      ),
      detail: [
        ...deaths.map((death) => `${death.name} ${describeDeath(death)}.`),
        ...(page.snakeGame.getState().notes?.[at] ?? []),
      ].join(" "),
    };
  }

  const { board, detail = "" } = scene();
  const faults = played.conduct.flatMap((conduct) => conduct.fault ?? []);
  return (
    <Stage
      status={{
        title: `${titleOf(league, played, round)}: ${names[seat]} ${outcomeFor(played, round, seat)}`,
        detail: step === 0 && length > 0 && !isPlaying ? `${detail} Step forward, or press Play.` : detail,
      }}
      isQuiet={isPlaying}
      shape={terms.game === "snake" ? shapeOf(terms.field) : 1}
      board={board}
      moment={<FaultMoment task={page.snakeGame.task} />}
      actions={<Action onAct={() => page.watch(undefined)}>Back to the standings</Action>}
      timeline={
        <Timeline
          timeline={timeline}
          unit={terms.game === "snake" ? "Tick" : "Move"}
          marks={recording?.deaths.map((death) => death.step)}
        />
      }
    >
      <Section>
        <Table columns={["Entrant", "In this game"]}>
          {names.map((name, each) => (
            <Row key={name} isCurrent={each === seat} cells={[name, outcomeFor(played, round, each)]} />
          ))}
        </Table>
        {faults.map((fault) => (
          <p key={fault}>{fault}</p>
        ))}
      </Section>
    </Stage>
  );
}
