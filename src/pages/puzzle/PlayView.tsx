import type { ReactNode } from "react";
import { sameBoard, sizeOf } from "../../games/puzzle/board";
import { legalMoves } from "../../games/puzzle/rules";
import { MAX_STORED } from "../../games/puzzle/setup";
import type { SolveProgress } from "../../games/puzzle/solve";
import { BoardGrid } from "../../shell/ui/BoardGrid";
import { Workbench } from "../../shell/ui/Page";
import { Figures, Scroller, Section, Status, TaskFault } from "../../shell/ui/panel";
import { Timeline } from "../../shell/ui/Timeline";
import { useKeys } from "../../shell/ui/useKeys";
import { count, duration, figure } from "../../shell/ui/words";
import { Tiles } from "../../views/puzzle/Tiles";
import { BoardNotes, BoardSections } from "./BoardSections";
import { askHint, hintTask, movesTimeline, playLetter, solve, solveTask, undo, usePuzzle } from "./puzzle";
import styles from "./puzzle.module.css";
import { usePosition } from "./usePosition";

const HOW_TO_PLAY = {
  knight: "Put the tiles in order. A marked tile can jump into the gap, as a chess knight would.",
  classic: "Put the tiles in order. A marked tile can slide into the gap.",
};

function describeProgress(progress: SolveProgress | undefined, isHint: boolean): string {
  if (!progress || progress.stage === "tables") return "Building the pattern tables, which is done only once.";
  const proven = `No solution is shorter than ${progress.bound} moves.`;
  if (isHint) return proven;
  if (progress.stage === "tuned")
    return `A* reached its budget of ${figure(MAX_STORED)} nodes, so IDA* took over. ${proven}`;
  return `A* holds ${figure(progress.stored)} of at most ${figure(MAX_STORED)} nodes. ${proven}`;
}

export function PlayView(): ReactNode {
  const { puzzle, board, step, canBeSolved } = usePosition();
  const { moves, solvedFrom, boards } = usePuzzle();
  const { isPlaying, speed } = movesTimeline();
  const solving = solveTask();
  const hinting = hintTask();
  const legal = legalMoves(puzzle.rule, board);
  const isSolved = sameBoard(board, puzzle.goal);
  const isBusy = solving.status === "running" || hinting.status === "running";
  const tileOf = (letter?: string): number => board[legal.find((move) => move.letter === letter)?.to ?? 0];
  useKeys({
    h: askHint,
    z: undo,
    ...Object.fromEntries(legal.map(({ letter }) => [letter, () => playLetter(letter)])),
  });

  function status(): [string, string] {
    if (!canBeSolved) return ["This board is unsolvable", "No moves lead from it to the goal. Here is why."];
    if (solving.status === "running") return ["Solving…", describeProgress(solving.progress, false)];
    if (hinting.status === "running") return ["Finding a hint…", describeProgress(hinting.progress, true)];
    if (solving.status === "stopped")
      return ["Stopped", solving.progress?.stage === "tables" ? "" : describeProgress(solving.progress, false)];
    if (hinting.result)
      return [
        `Move tile ${tileOf(hinting.result.moves[0])}`,
        `The goal is ${count(hinting.result.moves.length, "move")} away.`,
      ];
    if (solvedFrom !== undefined) {
      const finder = solving.result?.handedOver
        ? "IDA* found it after A* ran out of memory."
        : "Each letter says where the gap goes.";
      return [
        `Shortest solution: ${count(moves.length - solvedFrom, "move")}`,
        isSolved ? `Solved. ${finder}` : finder,
      ];
    }
    if (isSolved)
      return ["Solved", step > 0 ? `You took ${count(step, "move")}.` : "This is the goal. Shuffle it to play."];
    return ["Your move", step === 0 ? HOW_TO_PLAY[puzzle.rule] : `Tile ${board[boards[step - 1].indexOf(0)]} moved.`];
  }

  const [title, detail] = status();
  const nodes =
    solving.result?.nodes ?? (solving.progress && "nodes" in solving.progress ? solving.progress.nodes : undefined);
  const describe = (cell: number): string =>
    board[cell] === 0 ? "blank" : `tile ${board[cell]}${board[cell] === puzzle.goal[cell] ? ", home" : ""}`;
  const stage = (
    <BoardGrid
      label="Board"
      size={sizeOf(board)}
      describe={describe}
      playable={legal.map(({ to }) => to)}
      onPlay={(cell) => playLetter(legal.find(({ to }) => to === cell)?.letter ?? "")}
    >
      <Tiles
        board={board}
        goal={puzzle.goal}
        moves={isPlaying || isSolved ? [] : legal}
        hint={hinting.result?.moves[0]}
        moveMs={320 / Math.max(1, speed)}
      />
    </BoardGrid>
  );
  return (
    <Workbench isSquare stage={stage} timeline={<Timeline timeline={movesTimeline} unit="Move" />}>
      <Section>
        <Status title={title} isQuiet={isBusy}>
          {detail}
        </Status>
        <TaskFault task={hinting.fault ? hintTask : solveTask} />
        <BoardNotes />
        <div className="split">
          <button
            type="button"
            className={canBeSolved ? "primary" : undefined}
            disabled={!canBeSolved || isSolved}
            onClick={
              isBusy
                ? () => {
                    solveTask.stop();
                    hintTask.stop();
                  }
                : solve
            }
          >
            {isBusy ? "Stop" : "Solve"}
          </button>
          <button type="button" disabled={!canBeSolved || isSolved} onClick={askHint}>
            Hint
          </button>
          <button type="button" disabled={step === 0} onClick={undo}>
            Undo
          </button>
        </div>
        <Figures
          figures={{
            Moves: step,
            Nodes: nodes === undefined ? "–" : figure(nodes),
            Time: solving.result ? duration(solving.result.ms) : "–",
          }}
        />
        {moves !== "" && (
          <Scroller label="Moves" isShort>
            <ol className={styles.letters}>
              {[...[...moves].entries()].map(([at, letter]) => (
                <li key={at}>
                  <button
                    type="button"
                    tabIndex={-1}
                    aria-current={at === step - 1 && "step"}
                    data-solver={at >= (solvedFrom ?? Infinity) || undefined}
                    onClick={() => movesTimeline.seek(at + 1)}
                  >
                    {letter}
                  </button>
                </li>
              ))}
            </ol>
          </Scroller>
        )}
      </Section>
      <BoardSections />
    </Workbench>
  );
}
