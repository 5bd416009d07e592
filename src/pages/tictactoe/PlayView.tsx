import type { ReactNode } from "react";
import { isBotChoice } from "../../bots/bot";
import { CELLS, legalMoves, outcomeOf, turnOf, winningLines } from "../../games/tictactoe/board";
import { DESCRIPTIONS, PLAYERS } from "../../games/tictactoe/roster";
import { nameOf } from "../../shell/state/library";
import { BoardGrid } from "../../shell/ui/BoardGrid";
import { byName, useChoices } from "../../shell/ui/choices";
import { Segmented, Select, Switch } from "../../shell/ui/controls";
import { Workbench } from "../../shell/ui/Page";
import { Callout, Figures, Fold, Logs, Section, Status, TaskFault } from "../../shell/ui/panel";
import { Timeline } from "../../shell/ui/Timeline";
import { useKeys } from "../../shell/ui/useKeys";
import { FORK_LESSON_LINK } from "../../views/pageLinks";
import { Habits } from "../../views/tictactoe/Habits";
import { describeVerdict, Marks } from "../../views/tictactoe/Marks";
import { CELL_NAMES, losingMove, RULE_WORDS } from "./narration";
import { PositionForm } from "./PositionForm";
import {
  chooseOpponent,
  commentTask,
  gameTimeline,
  newGame,
  playCell,
  playOnFromHere,
  replyTask,
  scoreOf,
  useTicTacToe,
} from "./tictactoe";

export function PlayView(): ReactNode {
  const { you, opponent, boards, moves, past, notes, showsVerdicts, showsLesson } = useTicTacToe();
  const step = Math.min(
    gameTimeline((timeline) => timeline.step),
    moves.length,
  );
  const commentary = commentTask((task) => task.result);
  const hasReplyFailed = replyTask((task) => task.status === "failed");
  const opponents = useChoices("tictactoe", byName(PLAYERS));
  useKeys({ n: () => newGame(), ...Object.fromEntries(CELLS.map((cell) => [cell + 1, () => playCell(cell)])) });

  const board = boards[step];
  const outcome = outcomeOf(board);
  const verdicts = showsVerdicts ? commentary?.verdicts[board] : undefined;
  const blunder = commentary && losingMove(boards, moves, commentary.verdicts);
  const { wins, draws, losses } = scoreOf(past);
  const isYourTurn = turnOf(board) === you;

  function title(): string {
    if (outcome) return outcome === "draw" ? "A draw" : outcome === you ? "You win" : `${nameOf(opponent)} wins`;
    if (isYourTurn) return `Your move, as ${you}`;
    return `${nameOf(opponent)} ${step < moves.length || hasReplyFailed ? "to move" : "is thinking…"}`;
  }

  function lastMove(): string {
    if (step === 0) return "Get three in a row. Click a cell, or press 1 to 9.";
    const [before, cell] = [boards[step - 1], moves[step - 1]];
    const rule = opponent === "rules" && turnOf(before) !== you ? commentary?.rules[before] : undefined;
    return `${turnOf(before)} played ${CELL_NAMES[cell]}${rule?.cell === cell ? `, by rule ${RULE_WORDS[rule.rule]}` : ""}.`;
  }

  function describe(cell: number): string {
    const verdict = verdicts?.find((each) => each.cell === cell);
    return board[cell] === "." ? `empty${verdict ? `, ${describeVerdict(verdict)}` : ""}` : board[cell];
  }

  function showBlunder(at: number): void {
    useTicTacToe.setState({ showsVerdicts: true });
    gameTimeline.seek(at);
  }

  const stage = (
    <BoardGrid
      label="Board"
      size={3}
      describe={describe}
      playable={isYourTurn ? legalMoves(board) : []}
      onPlay={playCell}
    >
      <Marks board={board} last={moves[step - 1]} lines={winningLines(board)} verdicts={verdicts} />
    </BoardGrid>
  );
  return (
    <Workbench
      isSquare
      stage={stage}
      timeline={<Timeline timeline={gameTimeline} unit="Move" marks={blunder === undefined ? [] : [blunder + 1]} />}
    >
      <Section>
        <Status title={title()}>{lastMove()}</Status>
        <TaskFault task={hasReplyFailed ? replyTask : commentTask} />
        <Logs lines={notes[step]} />
        {showsLesson && (
          <Callout>
            <p>
              X holds opposite corners, and rules has just taken a third, as it always will. Step forward: X's forced
              block makes two threats at once, and only one can be stopped.
            </p>
          </Callout>
        )}
        {blunder !== undefined && !showsLesson && (
          <Callout>
            <p>
              Move {blunder + 1} lost the game: {turnOf(boards[blunder])} played {CELL_NAMES[moves[blunder]]}.
            </p>
            <button type="button" onClick={() => showBlunder(blunder)}>
              Show what was better
            </button>
          </Callout>
        )}
        <div className="split">
          <button type="button" className={outcome ? "primary" : undefined} onClick={() => newGame()}>
            New game
          </button>
          {step < moves.length && !isYourTurn && (
            <button type="button" onClick={playOnFromHere}>
              Play on from here
            </button>
          )}
        </div>
        <Figures figures={{ Won: wins, Drawn: draws, Lost: losses }} />
      </Section>
      <Section>
        <Select label="Opponent" value={opponent} options={opponents} onChange={chooseOpponent} />
        <p className="muted">
          {isBotChoice(opponent) ? "Your own code, running in a sandbox." : DESCRIPTIONS[opponent]}
        </p>
        <Segmented
          label="Your mark"
          value={you}
          options={[
            ["X", "Play X, first"],
            ["O", "Play O, second"],
          ]}
          onChange={(mark) => newGame({ you: mark })}
        />
        <Switch
          label="Show where each move leads"
          isOn={showsVerdicts}
          onChange={(isOn) => useTicTacToe.setState({ showsVerdicts: isOn })}
        />
        {showsVerdicts && <small>For the side to move, if both then play perfectly, counting the moves of both.</small>}
      </Section>
      {opponent === "hunter" && commentary && (
        <Section title="What hunter has learned of you">
          <Habits learned={commentary.learned} />
        </Section>
      )}
      <Fold title="Set up a position">
        <PositionForm onSet={(start) => newGame({ start })} />
      </Fold>
      <Fold title="Lesson">
        <a href={FORK_LESSON_LINK}>The fork that beats rules</a>
      </Fold>
    </Workbench>
  );
}
