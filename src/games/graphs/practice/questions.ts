import { range } from "../../../common/range";
import { listed } from "../../../common/words";
import { isLocal } from "../../../search/strategy";
import { explainVerdict, type Verdict } from "../estimates";
import type { Run } from "../run";
import { explainTie, measureOf } from "../story";
import { expandedAt } from "../trace";
import type { TreeRun } from "../trees/run";
import { cutRule, shownValue, sumAt, valuesInto, windowOf } from "../trees/story";

interface Asked {
  readonly prompt: string;
  /** The step to show while the question is open, and the one that answers it. */
  readonly shown: number;
  readonly step: number;
}

export type PickQuestion = Asked & {
  readonly kind: "pick";
  readonly choices: readonly string[];
  readonly answer: string;
};
export type ClosingQuestion = Omit<PickQuestion, "kind"> & {
  readonly kind: "closing";
  /** What is said to any wrong answer. */
  readonly why: string;
};
export type TreeQuestion = Asked & { readonly node: number } & (
    | { readonly kind: "value"; readonly answer: number }
    | { readonly kind: "cut"; readonly answer: boolean }
  );

/** A tree search on a cycle would ask for ever. */
const MAX_PICKS = 200;
const COSTS_OFFERED = 5;

/** One for each node that is taken from the frontier, but for the start of a pass. */
export function graphQuestions({ setup, trace: { nodes, steps } }: Run): PickQuestion[] {
  const questions: PickQuestion[] = [];
  for (const [step, { kind, node, root, meeting }] of steps.entries()) {
    if (node === root || kind === "skip" || (kind === "goal" && (meeting || setup.goalTest === "generate"))) continue;
    // Twins that are about to be skipped stay on show, since passing them over is part of the exercise.
    let shown = step - 1;
    while (steps[shown].kind === "skip") shown--;
    const choices = [...new Set(steps[shown].frontier.map((other) => nodes[other].name))].sort();
    const prompt = "Which node is expanded next?";
    if (questions.push({ kind: "pick", prompt, shown, step, choices, answer: nodes[node].name }) === MAX_PICKS) break;
  }
  return questions;
}

/** Why a name is the wrong pick, or nothing if it is right. */
export function explainPick({ setup, trace }: Run, question: PickQuestion, name: string): string | undefined {
  if (name === question.answer) return undefined;
  const right = trace.nodes[trace.steps[question.step].node];
  const picked = trace.steps[question.shown].frontier
    .map((node) => trace.nodes[node])
    .find((node) => node.name === name);
  const isDone = expandedAt(trace, question.shown).has(name);
  if (!picked)
    return isDone ? `${name} has been expanded, and is no longer in the frontier.` : `${name} is not in the frontier.`;
  if (isDone && setup.duplicates === "expanded") return `${name} has been expanded already, so its twin is dropped.`;
  if (setup.algorithm === "bfs") return `${name} joined the frontier after ${right.name}, and the oldest goes first.`;
  const measure = isLocal(setup.algorithm) && picked.depth !== right.depth ? "depth" : measureOf(setup);
  if (measure === "depth" && setup.algorithm === "beam")
    return `${name} is on the next level, and ${right.name} is still on this one.`;
  if (picked[measure] === right[measure]) {
    return `${name} and ${right.name} both have ${measure} = ${right[measure]}, but ${right.name} ${explainTie(setup, right, picked)}.`;
  }
  if (measure === "depth")
    return `${name} is at depth ${picked.depth}, and ${right.name} is deeper, at ${right.depth}.`;
  return `${name} has ${measure} = ${picked[measure]}, and ${right.name} has ${right[measure]}.`;
}

/** What a course asks once the search is over: the path's cost, and with a verdict, whether the estimates are sound. */
export function closingQuestions({ path, cost, trace }: Run, verdict?: Verdict): ClosingQuestion[] {
  const last = trace.steps.length - 1;
  const asked = { kind: "closing", shown: last, step: last } as const;
  const questions: ClosingQuestion[] = [];
  if (path && cost !== null && path.length > 1 && trace.isComplete) {
    // The wrong ones are a little off, and the cost decides how many of them lie below it.
    const lowest = Math.max(-(Math.round(cost) % COSTS_OFFERED), -Math.floor(cost));
    questions.push({
      ...asked,
      prompt: `What does ${path.length > 8 ? "the path" : path.join(" → ")} cost?`,
      choices: range(COSTS_OFFERED).map(
        (at) => `${lowest + at === 0 ? cost : Number((cost + lowest + at).toFixed(9))}`,
      ),
      answer: `${cost}`,
      why: "Add up the costs of the edges along it. The estimates are no part of it.",
    });
  }
  if (!verdict) return questions;
  const claims = [
    ["admissible", verdict.isAdmissible],
    ["consistent", verdict.isConsistent],
  ] as const;
  return questions.concat(
    claims.map(([word, holds], at) => ({
      ...asked,
      prompt: `Are the estimates ${word}?`,
      choices: ["Yes", "No"],
      answer: holds ? "Yes" : "No",
      why: explainVerdict(verdict)[at],
    })),
  );
}

/** Each inner node's value as it is finished, and under alpha-beta each place where a cut could fall. */
export function treeQuestions(run: TreeRun): TreeQuestion[] {
  const { setup, nodes, steps } = run;
  return steps.flatMap(({ child, node, value, cut, isDone, alpha, beta }, step) => {
    if (!child) return [];
    const { name, children } = nodes[node];
    const asked = { node, step, shown: step - 1 };
    const questions: TreeQuestion[] = [];
    // With a side of the window still open there is nothing to weigh.
    if (setup.algorithm === "alphabeta" && child.node !== children.at(-1) && Number.isFinite(alpha - beta)) {
      const prompt = `${name} gets ${child.value}. Are its other children cut off?`;
      questions.push({ ...asked, kind: "cut", prompt, answer: cut.length > 0 });
    }
    // A cut that has just been named is drawn.
    const shown = cut.length > 0 ? step : step - 1;
    const prompt = `What value does ${name} return?`;
    if (isDone) questions.push({ ...asked, shown, kind: "value", prompt, answer: shownValue(run, value) });
    return questions;
  });
}

/** Why a value or a yes or no is wrong, or nothing if it is right. */
export function explainTreeAnswer(run: TreeRun, question: TreeQuestion, given: number | boolean): string | undefined {
  if (given === question.answer) return undefined;
  const step = run.steps[question.step];
  const { name, player } = run.nodes[question.node];
  if (question.kind === "cut") {
    return `${name} now has ${windowOf(step)}. A cut needs ${cutRule(run)}, which ${question.answer ? "holds" : "does not hold"}.`;
  }
  if (player === "chance") return `Chance moves at ${name}, so it is worth the average: ${sumAt(run, question.node)}.`;
  const values = valuesInto(run, question.node).map((value) => shownValue(run, value));
  const unseen = step.cut.length > 0 ? " Children that are cut off do not count." : "";
  return `${player.toUpperCase()} moves at ${name}, and takes the ${player === "max" ? "greatest" : "least"} of what it has seen: ${listed(values)}.${unseen}`;
}
