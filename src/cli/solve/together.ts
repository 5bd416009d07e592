import type { Answer } from "../../games/puzzle/answer";
import { partsOf } from "../../games/puzzle/patterns/parts";
import type { Counts } from "../../search/budget";
import type { Question, Solver } from "./answer";

type Found = Extract<Answer, { moves: string }>;

/** Finishes one hard board on several solvers, which take the parts of each pass in turn. */
export async function solveTogether(
  question: Question,
  sofar: Counts,
  solvers: readonly Solver[],
  onProgress: (counts: Counts) => void,
): Promise<Found> {
  const counts = { ...sofar };
  for (; ; counts.bound += 2) {
    const parts = partsOf(question.puzzle.rule, question.board, counts.bound);
    const answers: Promise<Answer>[] = [];
    let isSolved = false;

    async function work(solve: Solver): Promise<void> {
      while (!isSolved && answers.length < parts.length) {
        const answered = solve({ ...question, isOneOfMany: true, part: parts[answers.length] });
        answers.push(answered);
        const found = await answered;
        isSolved ||= isFound(found);
        if (found.solvable) counts.nodes += found.nodes;
        onProgress(counts);
      }
    }

    await Promise.all(solvers.map(work));
    const first = (await Promise.all(answers)).find(isFound);
    if (first) return { ...first, nodes: counts.nodes };
  }
}

function isFound(answer: Answer): answer is Found {
  return answer.solvable && answer.moves !== null;
}
