import { create } from "zustand";
import { type Board, blankFirst, sizeOf } from "../../games/puzzle/board";
import { isSolvable } from "../../games/puzzle/parity";
import { defaultGoal, legalMoves, type Puzzle, playAll, type Rule } from "../../games/puzzle/rules";
import { scrambled, solvableBoard } from "../../games/puzzle/shuffle";
import { seeded } from "../../games/random";
import { ok, type Result } from "../../games/result";
import { freshSeed } from "../../shell/state/seed";
import { createTask } from "../../shell/state/task";
import { createTimeline } from "../../shell/state/timeline";
import type { Position } from "../../workers/jobs/puzzle";

/** The length of the random walk from the goal. */
export const SHUFFLES = { Easy: 6, Medium: 14, Hard: 28, Random: Infinity } as const;

interface PuzzleState {
  readonly puzzle: Puzzle;
  readonly moves: string;
  /** The start, then the board after each move. */
  readonly boards: readonly Board[];
  /** How many moves were made by hand before the solver's began. */
  readonly solvedFrom?: number;
  /** Rises with each board that is set afresh, rather than reached by moves. */
  readonly deal: number;
}

export const usePuzzle = create<PuzzleState>(() => ({
  puzzle: { rule: "knight", goal: blankFirst(4) },
  moves: "",
  boards: [blankFirst(4)],
  deal: 0,
}));

export const movesTimeline = createTimeline({ stepsPerSecond: 2.5 });
export const solveTask = createTask("solve");
export const hintTask = createTask("hint");

const { getState: get, setState: set } = usePuzzle;

export function position(): Position {
  return { puzzle: get().puzzle, board: get().boards[movesTimeline.getState().step] };
}

// A hint or a running search is for the board on show, and goes when that does.
movesTimeline.subscribe((now, before) => {
  if (now.step === before.step) return;
  hintTask.reset();
  if (solveTask.getState().status !== "done") solveTask.reset();
});

export function setBoard(puzzle: Puzzle, start: Board, moves = "", step?: number, solvedFrom?: number): Result<void> {
  const boards = playAll(puzzle.rule, start, moves);
  if (!boards.ok) return boards;
  solveTask.reset();
  hintTask.reset();
  // The timeline must never point past the boards, so it goes to the start before they change.
  movesTimeline.load(0);
  set({ puzzle, moves, boards: boards.value, solvedFrom, deal: get().deal + 1 });
  movesTimeline.load(moves.length, step);
  return ok(undefined);
}

export function shuffle(moves: number, puzzle = get().puzzle): void {
  const random = seeded(freshSeed());
  setBoard(puzzle, moves === Infinity ? solvableBoard(puzzle.goal, random) : scrambled(puzzle, moves, random));
}

export function chooseRule(rule: Rule, size: number): void {
  shuffle(SHUFFLES.Medium, { rule, goal: defaultGoal(rule, size) });
}

/** Puts `letters` in place of the moves after the one on show. */
function continueWith(letters: string, solvedFrom?: number): void {
  const { step } = movesTimeline.getState();
  const moves = get().moves.slice(0, step) + letters;
  const boards = playAll(get().puzzle.rule, get().boards[0], moves);
  if (!boards.ok) return;
  set({ moves, boards: boards.value, solvedFrom });
  movesTimeline.load(moves.length, step);
}

export function playLetter(letter: string): void {
  const { puzzle, board } = position();
  if (!legalMoves(puzzle.rule, board).some((move) => move.letter === letter)) return;
  // Making the next move of the list just follows it.
  if (get().moves[movesTimeline.getState().step] !== letter) {
    solveTask.reset();
    continueWith(letter);
  }
  movesTimeline.stepBy(1);
}

export function undo(): void {
  solveTask.reset();
  movesTimeline.stepBy(-1);
  continueWith("");
}

export function solve(): void {
  const { puzzle, board } = position();
  if (!isSolvable(board, puzzle.goal)) return;
  movesTimeline.pause();
  hintTask.reset();
  void solveTask.run(position(), {
    onDone({ moves }) {
      continueWith(moves, movesTimeline.getState().step);
      if (moves !== "") movesTimeline.play();
    },
  });
}

export function askHint(): void {
  const { puzzle, board } = position();
  movesTimeline.pause();
  if (isSolvable(board, puzzle.goal)) void hintTask.run(position());
}

/** A board or goal of another size brings a puzzle of that size with it. */
export function setTyped(role: "board" | "goal", typed: Board): void {
  const { puzzle, board } = position();
  const fits = typed.length === board.length;
  const rule = typed.length === 9 ? "classic" : puzzle.rule;
  if (role === "board") setBoard(fits ? puzzle : { rule, goal: defaultGoal(rule, sizeOf(typed)) }, typed);
  else if (fits) setBoard({ rule, goal: typed }, board);
  else shuffle(SHUFFLES.Medium, { rule, goal: typed });
}
