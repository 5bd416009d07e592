// The parts of the side panel that all three puzzle views share.
import { type ReactNode, useState } from "react";
import { blankFirst, blankLast, makeBoard, sameBoard, sizeOf } from "../../games/puzzle/board";
import { LESSONS } from "../../games/puzzle/lessons";
import { mend, parityOf } from "../../games/puzzle/parity";
import { parseBoard } from "../../games/puzzle/reader/boards";
import { Field, Problem, Select } from "../../shell/ui/controls";
import { Callout, Fold, Section } from "../../shell/ui/panel";
import { count, sentence } from "../../shell/ui/words";
import { lessonLink } from "../../views/pageLinks";
import { Tiles } from "../../views/puzzle/Tiles";
import { useLab } from "./lab";
import { chooseRule, SHUFFLES, setBoard, setTyped, shuffle } from "./puzzle";
import styles from "./puzzle.module.css";
import { usePosition } from "./usePosition";

const RULE_OPTIONS = [
  ["knight 4", "Knight, 4×4"],
  ["classic 4", "Classic, 4×4"],
  ["classic 3", "Classic, 3×3"],
] as const;

/** The open lesson, and the parity argument if the board has no solution. */
export function BoardNotes(): ReactNode {
  const { puzzle, board, canBeSolved } = usePosition();
  const lessonId = useLab((lab) => lab.lesson);
  const lesson = LESSONS.find(({ id }) => id === lessonId);
  const { inversions, row, column, sum } = parityOf(board);
  const mended = mend(board, puzzle.goal);
  const [own, wanted] = sum % 2 === 0 ? ["even", "odd"] : ["odd", "even"];
  return (
    <>
      {lesson && (
        <Callout>
          <h3>{lesson.title}</h3>
          <p>{lesson.text}</p>
        </Callout>
      )}
      {!canBeSolved && (
        <>
          <p>
            Reading row by row, with the blank as 0, this board has {count(inversions, "pair")} in the wrong order. Add
            the blank's row and column, {row} and {column} counting from 0, and you get {sum}, which is {own}. The
            goal's sum is {wanted}. Every move changes both parts by an odd amount, so {own} stays {own}.
          </p>
          <button type="button" className="primary" onClick={() => setBoard(puzzle, mended.board)}>
            Swap {mended.tiles[0]} and {mended.tiles[1]} to mend it
          </button>
        </>
      )}
    </>
  );
}

export function BoardSections(): ReactNode {
  const { puzzle, board } = usePosition();
  const size = sizeOf(board);
  const goals = { first: blankFirst(size), last: blankLast(size) };
  const goalName = sameBoard(puzzle.goal, goals.first)
    ? "first"
    : sameBoard(puzzle.goal, goals.last)
      ? "last"
      : "Your own";
  return (
    <>
      <Section title="Shuffle">
        <div className={styles.shuffles}>
          {Object.entries(SHUFFLES).map(([name, moves]) => (
            <button key={name} type="button" onClick={() => shuffle(moves)}>
              {name}
            </button>
          ))}
        </div>
      </Section>
      <Fold title="Rule and goal">
        <div className={styles.pair}>
          <div className="stack">
            <Select
              label="Rule"
              value={`${puzzle.rule} ${size}`}
              options={RULE_OPTIONS}
              onChange={(value) => chooseRule(value.startsWith("knight") ? "knight" : "classic", Number(value.at(-1)))}
            />
            <Select<string>
              label="Goal"
              value={goalName}
              options={[
                ["first", "Blank first"],
                ["last", "Blank last"],
              ]}
              onChange={(name) => setBoard({ ...puzzle, goal: name === "first" ? goals.first : goals.last }, board)}
            />
          </div>
          <div role="img" aria-label={`The goal: ${makeBoard(puzzle.goal)}`}>
            <Tiles board={puzzle.goal} goal={[]} />
          </div>
        </div>
      </Fold>
      <Fold title="Type or paste a board">
        <PasteBox />
      </Fold>
      <Fold title="Lessons">
        <ul className={styles.lessons}>
          {LESSONS.map((lesson) => (
            <li key={lesson.id}>
              <a href={lessonLink(lesson)}>{lesson.title}</a>
            </li>
          ))}
        </ul>
      </Fold>
    </>
  );
}

function PasteBox(): ReactNode {
  const [text, setText] = useState("");
  const [problem, setProblem] = useState<string>();
  function apply(role: "board" | "goal"): void {
    const parsed = parseBoard(text);
    setProblem(parsed.ok ? undefined : sentence(parsed.error));
    if (parsed.ok) setTyped(role, parsed.value);
  }
  return (
    <>
      <Field label="Tiles row by row, with 0 or _ for the blank">
        {(id) => (
          <textarea
            id={id}
            rows={4}
            spellCheck={false}
            placeholder="2 8 3 / 1 6 4 / 7 _ 5"
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
        )}
      </Field>
      {problem && <Problem>{problem}</Problem>}
      <div className="split">
        <button type="button" onClick={() => apply("board")}>
          Use as board
        </button>
        <button type="button" onClick={() => apply("goal")}>
          Use as goal
        </button>
      </div>
    </>
  );
}
