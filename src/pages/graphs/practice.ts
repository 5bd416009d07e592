// The questions of an exercise, whether on a graph or a tree, and the user's way through them.
import type { StoreApi } from "zustand/vanilla";
import type { Verdict } from "../../games/graphs/estimates";
import {
  closingQuestions,
  explainPick,
  explainTreeAnswer,
  graphQuestions,
  treeQuestions,
} from "../../games/graphs/practice/questions";
import { NO_SCORE, type Score, scored } from "../../games/graphs/practice/score";
import type { Run } from "../../games/graphs/run";
import type { TreeRun } from "../../games/graphs/trees/run";
import { shownValue, valuesInto } from "../../games/graphs/trees/story";
import { isInformed } from "../../search/strategy";
import { memo } from "../../shell/state/memo";
import type { Scope } from "../../shell/state/scope";

const VALUES_OFFERED = 5;

export interface Question {
  readonly prompt: string;
  readonly kind: "pick" | "closing" | "value" | "cut";
  /** The step to draw while it is open, and the one that answers it. */
  readonly shown: number;
  readonly step: number;
  /** In a tree, the node that it is about. */
  readonly node?: number;
  readonly choices: readonly string[];
  /** Why a choice is wrong, or nothing if it is right. */
  judge(choice: string): string | undefined;
}

export function questionsOnGraph({ run, verdict }: { run: Run; verdict?: Verdict }): Question[] {
  const picks = graphQuestions(run).map(
    (question): Question => ({ ...question, judge: (name) => explainPick(run, question, name) }),
  );
  const closing = closingQuestions(run, isInformed(run.setup.algorithm) ? verdict : undefined).map(
    (question): Question => ({ ...question, judge: (given) => (given === question.answer ? undefined : question.why) }),
  );
  return [...picks, ...closing];
}

export function questionsOnTree(run: TreeRun): Question[] {
  /** What the node's children returned, and then any other leaves, so that the choices give nothing away. */
  function valuesAround(node: number, answer: number): string[] {
    const returned = valuesInto(run, node).map((value) => shownValue(run, value));
    const leaves = [...run.nodes.slice(node), ...run.nodes].flatMap(({ value }) => value ?? []);
    return [...new Set([answer, ...returned, ...leaves])]
      .slice(0, VALUES_OFFERED)
      .sort((a, b) => a - b)
      .map(String);
  }
  return treeQuestions(run).map((question) => ({
    ...question,
    get choices() {
      return question.kind === "cut" ? ["Cut", "No cut"] : valuesAround(question.node, question.answer);
    },
    judge: (choice) => explainTreeAnswer(run, question, question.kind === "cut" ? choice === "Cut" : Number(choice)),
  }));
}

export interface PracticeState {
  readonly score: Score;
  /** The last answer: to the open question if it was wrong, and else to the one before. */
  readonly given?: string;
}

export interface Practice extends StoreApi<PracticeState> {
  /** None until the search is back. */
  questions(): readonly Question[] | undefined;
  answer(choice: string): void;
  /** The open question's answer is being shown, so it can no longer be right at the first try. */
  giveUp(): void;
  load(score?: Score): void;
}

/** `exercise` selects the input on show, and another one starts the score afresh. */
export function createPractice<Result>(
  scope: Scope,
  exercise: () => object,
  result: () => Result | undefined,
  ask: (result: Result) => Question[],
): Practice {
  const store = scope.store<PracticeState>({ score: NO_SCORE });
  const load = (score = NO_SCORE): void => store.setState({ score }, true);
  const questions = memo(
    () => [result()],
    (latest) => (latest ? ask(latest) : undefined),
  );
  // An edit that changes only how the text is written leaves the exercise as it is.
  scope.onChange(exercise, (now, before) => JSON.stringify(now) === JSON.stringify(before) || load());

  return {
    ...store,
    questions,
    load,
    giveUp() {
      const { score } = store.getState();
      if (questions()?.[score.answered]) load(scored(score, false));
    },
    answer(choice) {
      const { score } = store.getState();
      const question = questions()?.[score.answered];
      if (question) store.setState({ score: scored(score, question.judge(choice) === undefined), given: choice });
    },
  };
}
