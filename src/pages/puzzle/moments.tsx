import type { ReactNode } from "react";
import { useStore } from "zustand";
import { counted } from "../../common/words";
import { sizeOf } from "../../games/puzzle/board";
import { GOAL_WORDS, likelyGoal, looksSlid, USUAL_GOALS } from "../../games/puzzle/goals";
import { LEVELS } from "../../games/puzzle/levels";
import { mend } from "../../games/puzzle/parity";
import { makeLink } from "../../shell/state/formats/link";
import { Action } from "../../shell/ui/Action";
import { CopyButton } from "../../shell/ui/CopyButton";
import { useShell } from "../../shell/ui/context";
import { Moment } from "../../shell/ui/Moment";
import { level, shuffle } from "./deals";
import { usePar } from "./Levels";
import { describeFinish } from "./narration";
import type { Play } from "./play";
import { usePosition } from "./usePosition";

export function Finish({ play }: { play: Play }): ReactNode {
  const { freshSeed } = useShell();
  const { puzzle, step } = usePosition(play);
  const { boards, named, hints, wasShown, isPractice } = useStore(play);
  const par = usePar(play);
  const date = named?.level ? undefined : named?.id;
  const again = (): void => play.deal({ puzzle, start: boards[0], date });
  const next = named?.level && named.level < LEVELS.length ? named.level + 1 : undefined;
  const onward = (
    <Action
      hotkey="Enter"
      isPrimary={!wasShown}
      onAct={() => play.deal(next ? level(next) : shuffle(puzzle, freshSeed()))}
    >
      {next ? "Next level" : "New board"}
    </Action>
  );
  if (wasShown)
    return (
      <Moment title="Solved, with the solver's help">
        <Action isPrimary onAct={again}>
          Try it yourself
        </Action>
        {onward}
      </Moment>
    );

  const score = describeFinish(step, par, hints);
  const fields = date
    ? { daily: date }
    : named
      ? { level: named.level }
      : { board: boards[0].join(), rule: puzzle.rule, goal: puzzle.goal.join() };
  const line = `plyground ${puzzle.rule} puzzle${named ? `, ${named.name.toLowerCase()}` : ""}: ${score}. ${new URL(makeLink("puzzle", fields), location.href)}`;
  const title =
    par === undefined
      ? "You solved it"
      : step === par
        ? "Par! No way is shorter"
        : `${counted(step - par, "move")} over par`;
  return (
    <Moment
      title={title}
      text={`${named ? `${named.name}: ` : ""}${score}.${named && isPractice ? " It began from a link, so it sets no best." : ""}`}
      tone="good"
    >
      {onward}
      <Action onAct={again}>Again</Action>
      <CopyButton text={() => line}>Copy result</CopyButton>
    </Moment>
  );
}

export function Unsolvable({ play }: { play: Play }): ReactNode {
  const { puzzle, board } = usePosition(play);
  const mended = mend(board, puzzle.goal);
  const goal = likelyGoal(puzzle, board);
  const title = goal ? `It can reach the goal “${GOAL_WORDS[goal].toLowerCase()}”` : "One swap makes it solvable";
  const towards = goal && USUAL_GOALS[goal](sizeOf(board));
  const isSlid = puzzle.rule === "knight" && towards !== undefined && looksSlid(board, towards);
  return (
    <Moment key={board.join()} title={title} text={isSlid && "It looks like a sliding puzzle."}>
      {isSlid && (
        <Action isPrimary onAct={() => play.deal({ puzzle: { rule: "classic", goal: towards }, start: board })}>
          Slide to that goal
        </Action>
      )}
      {towards && (
        <Action isPrimary={!isSlid} onAct={() => play.deal({ puzzle: { ...puzzle, goal: towards }, start: board })}>
          {isSlid ? "Jump to it" : "Use that goal"}
        </Action>
      )}
      {!isSlid && (
        <Action isPrimary={!goal} onAct={() => play.deal({ puzzle, start: mended.board })}>
          Swap {mended.tiles[0]} and {mended.tiles[1]}
        </Action>
      )}
    </Moment>
  );
}
