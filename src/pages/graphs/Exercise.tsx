// The parts that practice on a graph and on a tree share.
import type { ReactNode } from "react";
import { useStore } from "zustand";
import { Action } from "../../shell/ui/Action";
import { Moment } from "../../shell/ui/Moment";
import { Scroller } from "../../shell/ui/panel";
import type { Status } from "../../shell/ui/Stage";
import { Chip } from "../../shell/ui/Strip";
import styles from "./graphs.module.css";
import type { Practice, Question } from "./practice";
import type { GraphsPage } from "./state";

interface Progress {
  /** None while the search is on its way, and at the end. */
  readonly question?: Question;
  readonly isOver: boolean;
  readonly status: Status;
}

export function useProgress(practice: Practice, hint: string): Progress {
  const { score, given } = useStore(practice);
  const questions = practice.questions();
  const question = questions?.[score.answered];
  if (!questions) return { isOver: false, status: { title: "Setting the exercise…" } };
  if (!question)
    return {
      isOver: true,
      status: { title: questions.length > 0 ? "That was the last question" : "This search has nothing to ask" },
    };
  const wrong = given !== undefined && score.hasMissed ? question.judge(given) : undefined;
  const detail = wrong ? `Not quite. ${wrong} Try again.` : given === undefined ? hint : `Right: ${given}.`;
  return { question, isOver: false, status: { title: question.prompt, detail } };
}

export function ScoreChip({ practice }: { practice: Practice }): ReactNode {
  const { answered, right } = useStore(practice, ({ score }) => score);
  const total = practice.questions()?.length ?? 0;
  return <Chip name="Score" note={`${Math.min(answered, total)} of ${total} asked`} figure={right} weight={4} />;
}

export function Choices({
  practice,
  question,
  noteOn,
}: {
  practice: Practice;
  question?: Question;
  noteOn?(choice: string): string | undefined;
}): ReactNode {
  const { score, given } = useStore(practice);
  return (
    <Scroller label="Answers" className={styles.row}>
      {question?.choices.map((choice) => (
        <button
          key={`${score.answered} ${choice}`}
          type="button"
          data-wrong={(score.hasMissed && given === choice) || undefined}
          onClick={() => practice.answer(choice)}
        >
          <b>{choice}</b>
          {noteOn?.(choice) && <small>{noteOn(choice)}</small>}
        </button>
      ))}
    </Scroller>
  );
}

export function Marks({ page }: { page: GraphsPage }): ReactNode {
  const { answered, right } = useStore(page.lab().practice, ({ score }) => score);
  return (
    <Moment
      title={answered === 0 ? "Try another" : `${right} of ${answered} right at the first try`}
      tone={answered > 0 && right === answered ? "good" : undefined}
    >
      <Action hotkey="Enter" isPrimary onAct={() => page.newExercise()}>
        Next exercise
      </Action>
    </Moment>
  );
}

export function ModeActions({ page }: { page: GraphsPage }): ReactNode {
  const isPractice = useStore(page.view, ({ mode }) => mode === "practice");
  return isPractice ? (
    <>
      <Action onAct={() => page.show({ mode: "watch" })}>Show how</Action>
      <Action hotkey="n" isOnce onAct={() => page.newExercise()}>
        New exercise
      </Action>
    </>
  ) : (
    <>
      <Action hotkey="e" onAct={() => page.show({ mode: "edit" })}>
        Edit
      </Action>
      <Action hotkey="p" onAct={() => page.show({ mode: "practice" })}>
        Practise
      </Action>
    </>
  );
}
