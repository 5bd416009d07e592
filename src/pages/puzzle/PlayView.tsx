import { type ReactNode, useState } from "react";
import { useStore } from "zustand";
import { type Board, sameBoard, sizeOf } from "../../games/puzzle/board";
import { legalMoves } from "../../games/puzzle/rules";
import { Action } from "../../shell/ui/Action";
import { BoardGrid } from "../../shell/ui/BoardGrid";
import { useKeys } from "../../shell/ui/keys";
import { FaultMoment } from "../../shell/ui/Moment";
import { Scroller, Section } from "../../shell/ui/panel";
import { Stage } from "../../shell/ui/Stage";
import { Timeline } from "../../shell/ui/Timeline";
import { Tiles } from "../../views/puzzle/Tiles";
import { BoardNotes, BoardSections } from "./BoardSections";
import { Levels, Scorecard } from "./Levels";
import { Finish, Unsolvable } from "./moments";
import { describePlay } from "./narration";
import type { Play } from "./play";
import styles from "./puzzle.module.css";
import type { PuzzlePage } from "./state";
import { usePosition } from "./usePosition";

/** In these first levels the way of a jump is drawn. */
const GUIDED_LEVELS = 2;

export function PlayView({ page }: { page: PuzzlePage }): ReactNode {
  const { play } = page;
  const { puzzle, board, step, canBeSolved } = usePosition(play);
  const { boards, named } = useStore(play);
  const { isPlaying, speed } = useStore(play.timeline);
  const [solving, hinting] = [useStore(play.solver), useStore(play.hint)];
  const [refused, refuse] = useState<{ board: Board; tile: number }>();
  const isSolved = sameBoard(board, puzzle.goal);
  const legal = isSolved && step > 0 ? [] : legalMoves(puzzle.rule, board);
  const busy = [play.solver, play.hint].find((task) => task.getState().status === "running");
  const hinted = legal.filter(({ letter }) => letter === hinting.result?.moves[0]);
  const stuck = refused?.board === board && !isSolved && canBeSolved && !busy && !hinting.result && refused.tile;
  const movable = isPlaying || !canBeSolved ? [] : hinted.length > 0 ? hinted : legal;
  const isGuided = stuck || hinted.length > 0 || (named?.level ?? Infinity) <= GUIDED_LEVELS;
  useKeys(Object.fromEntries(legal.map(({ letter }) => [letter, () => play.playLetter(letter)])));

  const reach = puzzle.rule === "knight" ? "two squares one way and one the other from" : "next to";
  const describe = (cell: number): string =>
    board[cell] === 0 ? "blank" : `tile ${board[cell]}${board[cell] === puzzle.goal[cell] ? ", home" : ""}`;

  function moment(): ReactNode {
    if (!canBeSolved) return <Unsolvable play={play} />;
    if (isSolved && step > 0) return <Finish play={play} />;
    return <FaultMoment task={hinting.fault ? play.hint : play.solver} />;
  }

  return (
    <Stage
      status={
        stuck
          ? { title: `Tile ${stuck} cannot move`, detail: `Only an orange tile can: one that is ${reach} the gap.` }
          : describePlay(play)
      }
      isQuiet={busy !== undefined || isPlaying}
      onStop={busy?.stop}
      strip={<Scorecard page={page} />}
      shape={1}
      board={
        <BoardGrid
          label="Board"
          size={sizeOf(board)}
          describe={describe}
          playable={legal.map(({ to }) => to)}
          onPlay={(cell) => play.playLetter(legal.find(({ to }) => to === cell)?.letter ?? "")}
          onRefuse={(cell) => refuse({ board, tile: board[cell] })}
        >
          <Tiles
            board={board}
            goal={puzzle.goal}
            moves={movable}
            wayFrom={isGuided ? (movable.find(({ to }) => board[to] !== puzzle.goal[to]) ?? movable[0])?.to : undefined}
            lastTo={isSolved ? undefined : boards[step - 1]?.indexOf(0)}
            moveMs={420 / Math.max(1, speed)}
          />
        </BoardGrid>
      }
      moment={moment()}
      actions={
        <>
          <Action hotkey="z" isDisabled={step === 0} onAct={play.undo}>
            Undo
          </Action>
          <Action hotkey="h" isDisabled={!canBeSolved || isSolved || hinting.status === "running"} onAct={play.askHint}>
            Hint
          </Action>
          <Action isDisabled={!canBeSolved || isSolved || solving.status === "running"} onAct={play.solve}>
            Solve
          </Action>
        </>
      }
      timeline={<Timeline timeline={play.timeline} unit="Move" />}
    >
      <BoardNotes page={page} />
      <Section title="Levels">
        <Levels page={page} />
      </Section>
      <BoardSections play={play} />
      <MoveList play={play} />
    </Stage>
  );
}

function MoveList({ play }: { play: Play }): ReactNode {
  const { moves, solvedFrom = Infinity } = useStore(play);
  const { step } = usePosition(play);
  if (moves === "") return null;
  return (
    <Section title="Moves, by where the gap goes">
      <Scroller label="Moves" isShort>
        <ol className={styles.letters}>
          {[...[...moves].entries()].map(([at, letter]) => (
            <li key={at}>
              <button
                type="button"
                tabIndex={-1}
                aria-current={at === step - 1 && "step"}
                data-solver={at >= solvedFrom || undefined}
                onClick={() => play.timeline.seek(at + 1)}
              >
                {letter}
              </button>
            </li>
          ))}
        </ol>
      </Scroller>
    </Section>
  );
}
