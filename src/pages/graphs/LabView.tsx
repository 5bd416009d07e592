// What watching and practising look like, on a graph and on a tree alike.
import type { ReactNode } from "react";
import { useStore } from "zustand";
import { lastStepOf } from "../../shell/state/timeline";
import { Action } from "../../shell/ui/Action";
import type { ChoiceProps } from "../../shell/ui/controls";
import { Moment } from "../../shell/ui/Moment";
import { Scroller } from "../../shell/ui/panel";
import type { Status } from "../../shell/ui/Stage";
import { Chip, ListName, Strip } from "../../shell/ui/Strip";
import { SteppingView, type SteppingViewProps } from "../../views/stepping/SteppingView";
import styles from "../../views/stepping/stepping.module.css";
import type { Practice, Question } from "./practice";
import type { GraphsPage } from "./state";

export interface LabViewProps<Algorithm extends string> extends Omit<SteppingViewProps, "timeline"> {
  page: GraphsPage;
  algorithm: Omit<ChoiceProps<Algorithm>, "label">;
  /** A `Chip` with the work done so far. In practice the score takes its place. */
  count: ReactNode;
  /** What is said under the first question. */
  hint: string;
  noteOnChoice?(choice: string): string | undefined;
}

interface ShownStep {
  readonly step: number;
  readonly isPractice: boolean;
  readonly question?: Question;
}

/** The step to draw: the timeline's, or in practice the one that the open question is about. */
export function useStep(page: GraphsPage, steps?: readonly unknown[]): ShownStep {
  const { timeline, practice } = page.lab();
  const isPractice = useStore(page.view, ({ mode }) => mode === "practice");
  const { step } = useStore(timeline);
  const last = lastStepOf(steps) ?? 0;
  const { answered } = useStore(practice, ({ score }) => score);
  if (!isPractice) return { step: Math.min(step, last), isPractice };
  const question = practice.questions()?.[answered];
  return { step: Math.min(question?.shown ?? last, last), isPractice, question };
}

function describePractice(practice: Practice, hint: string): Status {
  const { score, given } = practice.getState();
  const questions = practice.questions();
  const question = questions?.[score.answered];
  if (!questions) return { title: "Setting the exercise…" };
  if (!question)
    return { title: questions.length > 0 ? "That was the last question" : "This search has nothing to ask" };
  const wrong = given !== undefined && score.hasMissed ? question.judge(given) : undefined;
  if (wrong) return { title: question.prompt, detail: `Not quite. ${wrong} Try again.` };
  const next = `That was right. This is question ${score.answered + 1} of ${questions.length}.`;
  return { title: question.prompt, detail: given === undefined ? hint : next };
}

export function LabView<Algorithm extends string>(props: LabViewProps<Algorithm>): ReactNode {
  const { page, algorithm, count, hint, noteOnChoice, ...view } = props;
  const { timeline, practice } = page.lab();
  const { isPractice, question } = useStep(page);
  const { score, given } = useStore(practice);
  const { answered, right, hasMissed } = score;
  const total = practice.questions()?.length ?? 0;
  const isOver = practice.questions() !== undefined && !question;

  const strip = (
    <Strip label="The search">
      <Chip name={<ListName label="Algorithm" {...algorithm} />} weight={5} />
      {isPractice ? (
        <Chip name="Score" note={`${Math.min(answered, total)} of ${total} asked`} figure={right} weight={4} />
      ) : (
        count
      )}
    </Strip>
  );
  const actions = (
    <>
      <ModeActions page={page} isPractice={isPractice} />
      {view.actions}
    </>
  );
  const shared = { ...view, timeline, strip, actions, isWordy: true };
  if (!isPractice) return <SteppingView {...shared} />;

  const answers = (
    <Scroller label="Answers" className={styles.row}>
      {[...(question?.choices.entries() ?? [])].map(([place, choice]) => (
        // By place, so that the focus stays among the answers from one question to the next.
        <button
          key={place}
          type="button"
          data-once
          data-wrong={(hasMissed && given === choice) || undefined}
          onClick={() => practice.answer(choice)}
        >
          <b>{choice}</b>
          {noteOnChoice?.(choice) && <small>{noteOnChoice(choice)}</small>}
        </button>
      ))}
    </Scroller>
  );
  const marks = (
    <Moment
      title={answered === 0 ? "Try another" : `${right} of ${answered} right at the first try`}
      tone={answered > 0 && right === answered ? "good" : undefined}
    >
      <Action hotkey="Enter" isPrimary onAct={() => page.newExercise()}>
        Next exercise
      </Action>
    </Moment>
  );
  return (
    <SteppingView
      {...shared}
      isExercise
      status={describePractice(practice, hint)}
      row={!isOver && answers}
      moment={isOver && marks}
    />
  );
}

function ModeActions({ page, isPractice }: { page: GraphsPage; isPractice: boolean }): ReactNode {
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
