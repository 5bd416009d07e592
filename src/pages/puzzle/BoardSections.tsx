// The parts of the settings that all three views share.
import type { ReactNode } from "react";
import { useStore } from "zustand";
import { counted } from "../../common/words";
import { type Board, makeBoard, sameBoard, sizeOf } from "../../games/puzzle/board";
import { GOAL_NAMES, GOAL_WORDS, USUAL_GOALS } from "../../games/puzzle/goals";
import { LESSONS, type Lesson } from "../../games/puzzle/lessons";
import { parityOf } from "../../games/puzzle/parity";
import { makeLink } from "../../shell/state/formats/link";
import { Action } from "../../shell/ui/Action";
import { useDraft, useShell } from "../../shell/ui/context";
import { Select } from "../../shell/ui/controls";
import { Fold, LinkList, Section } from "../../shell/ui/panel";
import { showStage } from "../../shell/ui/Stage";
import { Tiles } from "../../views/puzzle/Tiles";
import { SHUFFLES, shuffle, withGoal, withRule } from "./deals";
import { MAX_TIME_BUDGET } from "./link";
import { ownGoalKey } from "./memory";
import { PasteBox } from "./PasteBox";
import type { Play } from "./play";
import styles from "./puzzle.module.css";
import type { PuzzlePage } from "./state";
import { usePosition } from "./usePosition";

const RULE_OPTIONS = [
  ["knight 4", "Knight, 4×4"],
  ["classic 4", "Classic, 4×4"],
  ["classic 3", "Classic, 3×3"],
] as const;

/** A lesson is about nodes and memory, so on no machine may the clock decide it. */
function lessonLink({ id, board, race }: Lesson): string {
  const setups = race.map((setup) => setup.join("/")).join();
  const racing = setups && { view: "race", race: setups, seconds: MAX_TIME_BUDGET, run: true };
  return makeLink("puzzle", { board: board.join(), rule: "knight", lesson: id, ...racing });
}

/** The open lesson, and the parity argument if the board has no solution. */
export function BoardNotes({ page: { play, lab } }: { page: PuzzlePage }): ReactNode {
  const { board, canBeSolved } = usePosition(play);
  useStore(lab);
  const lesson = useStore(lab.race, lab.lesson);
  const { inversions, row, column, sum } = parityOf(board);
  const [own, wanted] = sum % 2 === 0 ? ["even", "odd"] : ["odd", "even"];
  return (
    <>
      {lesson && (
        <Section title={lesson.title}>
          <p>{lesson.text}</p>
        </Section>
      )}
      {!canBeSolved && (
        <Section title="Why it cannot be solved">
          <p>
            Reading row by row, with the blank as 0, this board has {counted(inversions, "pair")} in the wrong order.
            Add the blank's row and column, {row} and {column} counting from 0, and you get {sum}, which is {own}. The
            goal's sum is {wanted}. Every move changes both parts by an odd amount, so {own} stays {own}.
          </p>
        </Section>
      )}
    </>
  );
}

function GoalList({ play }: { play: Play }): ReactNode {
  const { freshSeed } = useShell();
  const position = usePosition(play);
  const { goal } = position.puzzle;
  const [kept] = useDraft(ownGoalKey(sizeOf(goal)));
  const usual = GOAL_NAMES.find((name) => sameBoard(goal, USUAL_GOALS[name](sizeOf(goal))));
  const own = usual ? kept : goal.join();
  const options = GOAL_NAMES.map((name): [string, string] => [
    USUAL_GOALS[name](sizeOf(goal)).join(),
    GOAL_WORDS[name],
  ]);
  function choose(text: string): void {
    const chosen: Board = text.split(",").map(Number);
    play.deal(withGoal(position, chosen, freshSeed()));
  }
  return (
    <Select
      label="Goal"
      value={goal.join()}
      options={own ? [...options, [own, "Your own"]] : options}
      onChange={choose}
    />
  );
}

export function BoardSections({ play }: { play: Play }): ReactNode {
  const { freshSeed } = useShell();
  const position = usePosition(play);
  const { puzzle, board } = position;
  function chooseRule(value: string): void {
    const rule = value.startsWith("knight") ? "knight" : "classic";
    const size = Number(value.at(-1));
    play.deal(withRule(position, play.getState().boards[0], rule, size, freshSeed(), play.memory.goalInUse(size)));
  }
  function deal(moves: number): void {
    play.deal(shuffle(puzzle, freshSeed(), moves));
    showStage();
  }
  return (
    <>
      <Section title="Shuffle">
        <div className={styles.shuffles}>
          {Object.entries(SHUFFLES).map(([name, moves]) => (
            <Action key={name} isOnce onAct={() => deal(moves)}>
              {name}
            </Action>
          ))}
        </div>
        <div className={styles.pair}>
          <div className="stack">
            <Select
              label="Rule"
              value={`${puzzle.rule} ${sizeOf(board)}`}
              options={RULE_OPTIONS}
              onChange={chooseRule}
            />
            <GoalList play={play} />
          </div>
          <div role="img" aria-label={`The goal: ${makeBoard(puzzle.goal)}`}>
            <Tiles board={puzzle.goal} goal={[]} />
          </div>
        </div>
      </Section>
      <PasteBox play={play} />
      <Fold title="Lessons">
        <LinkList links={LESSONS.map((lesson) => [lesson.title, lessonLink(lesson)])} />
      </Fold>
    </>
  );
}
