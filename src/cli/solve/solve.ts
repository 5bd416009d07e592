import { isatty } from "node:tty";
import { type Answer, textbookOf } from "../../games/puzzle/answer";
import { type Board, sizeOf } from "../../games/puzzle/board";
import { GOAL_NAMES, USUAL_GOALS } from "../../games/puzzle/goals";
import { suitsFiles } from "../../games/puzzle/patterns/views";
import { parseBoard, readBoards } from "../../games/puzzle/reader/boards";
import { checkSize, defaultGoal, type Rule } from "../../games/puzzle/rules";
import { type HeuristicName, MAX_STORED } from "../../games/puzzle/setup";
import type { SolveProgress } from "../../games/puzzle/solve";
import type { Algorithm } from "../../search/strategy";
import { EXIT_BAD_INPUT, EXIT_FAILED, Failure } from "../failure";
import { faultIn, nameOf, readText } from "../input";
import { clearStatus, showStatus, warn } from "../statusLine";
import { useTables } from "../tables/files";
import type { Question } from "./answer";
import { answerAll } from "./batch";
import { hintFor } from "./hint";

export interface SolveOptions {
  readonly rule: Rule;
  readonly goal?: string;
  readonly json?: boolean;
  readonly algorithm?: Algorithm;
  readonly heuristic?: HeuristicName;
  readonly weight?: number;
  readonly maxNodes?: number;
}

interface PlacedQuestion extends Question {
  /** The file and line, for messages. */
  readonly place: string;
  readonly label?: string;
}

/** So many boards repay reading the large tables. */
const MANY_BOARDS = 30;
/** About two seconds' work. */
const LONG_SEARCH = 100_000_000;

export async function solve(file: string, options: SolveOptions): Promise<void> {
  const chosen = textbookOf(options);
  if (!chosen.ok) throw badInput(chosen.error);
  const textbook = chosen.value;
  const goalFor = goalChooser(options);
  if (file === "-" && isatty(0)) warn("Type or paste boards, then press Ctrl-D.");
  const text = await readText(file);

  let count = 0;
  // The text is read twice, to check it and to solve it, so that the boards are never all held at once.
  function* questions(): Generator<PlacedQuestion> {
    for (const found of readBoards(text)) {
      if (!found.ok) throw faultIn(file, found.error);
      const { board, line, label } = found.value;
      const place = `${nameOf(file)}, line ${line}`;
      const goal = goalFor(sizeOf(board));
      if (!checkSize(options.rule, board).ok) throw badInput(`${place}: a 3×3 board needs --rule classic.`);
      if (goal.length !== board.length)
        throw badInput(`${place}: the board has ${board.length} cells, but the goal ${goal.length}.`);
      yield {
        puzzle: { rule: options.rule, goal },
        board,
        textbook,
        maxNodes: options.maxNodes,
        isOneOfMany: count >= MANY_BOARDS,
        place,
        label,
      };
    }
  }
  for (const _ of questions()) count++;

  let printed = 0;
  let hint: string | undefined;
  let [nodes, hasSuggested] = [0, Boolean(textbook)];
  function suggestTables({ puzzle }: Question, more: number): void {
    if (hasSuggested || nodes + more < LONG_SEARCH) return;
    hasSuggested = true;
    if (suitsFiles(puzzle) && !useTables(puzzle, true))
      warn("This is a long search. After plyground tables, it takes a fraction of the time.");
  }

  await answerAll({
    questions: questions(),
    count,
    mayShare: !textbook,
    onProgress(question, progress) {
      if (progress.stage === "tuned") suggestTables(question, progress.nodes);
      showStatus(() => `${question.place}: ${describe(progress)}`);
    },
    onAnswer(question, answer) {
      clearStatus();
      process.stdout.write(
        options.json
          ? `${JSON.stringify({ ...answer, label: question.label })}\n`
          : (printed++ > 0 ? "\n" : "") + asText(answer),
      );
      if (answer.solvable) nodes += answer.nodes;
      if (!hint) {
        hint = hintFor(question, answer);
        if (hint) warn(`${question.place}: ${hint}`);
      }
      if (!("stopped" in answer)) return;
      const limit = answer.stopped === "out-of-memory" ? `holding ${figure(MAX_STORED)} nodes` : "reaching --max-nodes";
      warn(`${question.place}: gave up on ${limit}, with ${figure(answer.nodes)} generated.`);
      process.exitCode = EXIT_FAILED;
    },
  });
}

function badInput(message: string): Failure {
  return new Failure(message, EXIT_BAD_INPUT);
}

function goalChooser({ rule, goal }: SolveOptions): (size: number) => Board {
  if (goal === undefined) return (size) => defaultGoal(rule, size);
  const name = GOAL_NAMES.find((each) => each === goal);
  if (name) return USUAL_GOALS[name];
  const parsed = parseBoard(goal);
  if (!parsed.ok) throw badInput(`--goal is blank-first, blank-last, snail or a board. As a board: ${parsed.error}`);
  return () => parsed.value;
}

function asText(answer: Answer): string {
  if (!answer.solvable) return "unsolvable\n";
  return answer.moves === null ? "unsolved\n" : answer.moves.replace(/./g, "$&\n");
}

function describe(progress: SolveProgress): string {
  if (progress.stage === "tables") return "building tables";
  return `${figure(progress.nodes)} nodes${progress.stage === "tuned" ? `, at least ${progress.bound} moves` : ""}`;
}

function figure(count: number): string {
  return count.toLocaleString("en");
}
