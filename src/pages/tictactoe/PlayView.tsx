import type { ReactNode } from "react";
import { useStore } from "zustand";
import { counted } from "../../common/words";
import { isBotChoice } from "../../games/bot";
import { CELLS, EMPTY_BOARD, legalMoves, other, outcomeOf, turnOf, winningLines } from "../../games/tictactoe/board";
import { PLAYERS } from "../../games/tictactoe/roster";
import { Action } from "../../shell/ui/Action";
import { BoardGrid } from "../../shell/ui/BoardGrid";
import { byName, useChoices } from "../../shell/ui/choices";
import { useNames, useShell } from "../../shell/ui/context";
import { Segmented, Switch } from "../../shell/ui/controls";
import { useKeys } from "../../shell/ui/keys";
import { FaultMoment } from "../../shell/ui/Moment";
import { Callout, Fold, LinkList, Logs, Section } from "../../shell/ui/panel";
import { Stage, showStage } from "../../shell/ui/Stage";
import { Chip, ListName, Strip } from "../../shell/ui/Strip";
import { Timeline } from "../../shell/ui/Timeline";
import { codeLink } from "../../views/pageLinks";
import { Habits } from "../../views/tictactoe/Habits";
import { describeVerdict, MarkBadge, Marks } from "../../views/tictactoe/Marks";
import type { Game } from "./game";
import { tallyOf } from "./ladder";
import { CELL_NAMES, describeGame, LESSON, losingMove, showsLesson } from "./narration";
import { PositionForm } from "./PositionForm";
import { Result } from "./Result";
import { Rungs } from "./Rungs";

function Players({ game }: { game: Game }): ReactNode {
  const { you, opponent, boards, past } = useStore(game);
  const board = boards[useStore(game.timeline, ({ step }) => step)];
  const opponents = useChoices("tictactoe", byName(PLAYERS));
  const name = useNames()(opponent);
  const { wins, draws, losses } = tallyOf(past);
  const mover = outcomeOf(board) ? undefined : turnOf(board);
  return (
    <Strip label="Players">
      <Chip
        badge={<MarkBadge mark={you} />}
        name="You"
        note={counted(draws, "draw")}
        figure={wins}
        isActive={mover === you}
        weight={5}
      />
      <Chip
        badge={<MarkBadge mark={other(you)} />}
        name={
          <ListName
            shown={name}
            label="Opponent"
            value={opponent}
            options={opponents}
            onChange={(next) => game.restart({ opponent: next })}
          />
        }
        note={isBotChoice(opponent) ? "Your bot" : `Level ${PLAYERS.indexOf(opponent) + 1} of ${PLAYERS.length}`}
        figure={losses}
        isActive={mover === other(you)}
        weight={6}
      />
    </Strip>
  );
}

export function PlayView({ game }: { game: Game }): ReactNode {
  const state = useStore(game);
  const { you, opponent, boards, moves, notes, showsVerdicts } = state;
  const { step } = useStore(game.timeline);
  const commentary = useStore(game.comment, ({ latest }) => latest);
  const hasReplyFailed = useStore(game.reply, ({ status }) => status === "failed");
  const name = useNames()(opponent);
  const code = useStore(useShell().library, (codes) => (isBotChoice(opponent) ? codes[opponent] : undefined));
  useKeys(Object.fromEntries(CELLS.map((cell) => [cell + 1, () => game.playCell(cell)])));

  const board = boards[step];
  const blunder = commentary && losingMove(boards, moves, commentary.verdicts);
  const verdicts = showsVerdicts || step === blunder ? commentary?.verdicts[board] : undefined;
  const isYourTurn = turnOf(board) === you;

  function describe(cell: number): string {
    const verdict = verdicts?.find((each) => each.cell === cell);
    return board[cell] === "." ? `empty${verdict ? `, ${describeVerdict(verdict)}` : ""}` : board[cell];
  }

  function showBlunder(): void {
    game.timeline.seek(blunder ?? step);
    showStage();
  }

  return (
    <Stage
      status={describeGame(state, { step, name, commentary, blunder, hasReplyFailed })}
      strip={<Players game={game} />}
      shape={1}
      board={
        <BoardGrid
          label="Board"
          size={3}
          describe={describe}
          playable={isYourTurn ? legalMoves(board) : []}
          onPlay={game.playCell}
        >
          <Marks
            board={board}
            last={moves[step - 1]}
            slip={step === blunder ? moves[step] : undefined}
            lines={winningLines(board)}
            verdicts={verdicts}
          />
        </BoardGrid>
      }
      moment={
        outcomeOf(board) ? (
          <Result game={game} showBlunder={blunder === undefined ? undefined : showBlunder} />
        ) : (
          <FaultMoment task={hasReplyFailed ? game.reply : game.comment}>
            {hasReplyFailed && code && <Action onAct={() => location.assign(codeLink(code))}>Open its code</Action>}
          </FaultMoment>
        )
      }
      actions={
        <Action hotkey="n" isOnce onAct={() => game.restart({ start: EMPTY_BOARD })}>
          New game
        </Action>
      }
      timeline={<Timeline timeline={game.timeline} unit="Move" marks={blunder === undefined ? [] : [blunder + 1]} />}
    >
      {showsLesson(state) && (
        <Section title={LESSON.title}>
          <p>{LESSON.text}</p>
        </Section>
      )}
      <Section title="The ladder">
        <Rungs game={game} />
      </Section>
      <Section>
        <Segmented
          label="Your mark"
          value={you}
          options={[
            ["X", "Play X, first"],
            ["O", "Play O, second"],
          ]}
          onChange={(mark) => {
            game.restart({ you: mark });
            showStage();
          }}
        />
        <Switch
          label="Show where each move leads"
          isOn={showsVerdicts}
          onChange={(isOn) => game.setState({ showsVerdicts: isOn })}
        />
        {showsVerdicts && <small>For the side to move, if both then play perfectly, counting the moves of both.</small>}
        {blunder !== undefined && (
          <Callout>
            <p>
              Move {blunder + 1} lost the game: {turnOf(boards[blunder])} played {CELL_NAMES[moves[blunder]]}.
            </p>
            <Action onAct={showBlunder}>Show what was better</Action>
          </Callout>
        )}
        {step < moves.length && !isYourTurn && <Action onAct={game.playOnFromHere}>Play on from here</Action>}
        <Logs lines={notes[step]} />
      </Section>
      {opponent === "hunter" && commentary && (
        <Section title="What hunter has learned of you">
          <Habits learned={commentary.learned} />
        </Section>
      )}
      <Fold title="Set up a position">
        <PositionForm board={board} onSet={(start) => game.restart({ start })} />
      </Fold>
      <Fold title="Lesson">
        <LinkList links={[[LESSON.title, LESSON.link]]} />
      </Fold>
    </Stage>
  );
}
