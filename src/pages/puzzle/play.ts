// The board, the moves made on it, and the solver's help.
import type { StoreApi } from "zustand/vanilla";
import { ok, type Result } from "../../common/result";
import { type Board, sameBoard } from "../../games/puzzle/board";
import { KNIGHT_PUZZLE } from "../../games/puzzle/levels";
import { isSolvable } from "../../games/puzzle/parity";
import { type Puzzle, playAll } from "../../games/puzzle/rules";
import { createSaved, type Saved } from "../../shell/state/saved";
import type { Scope } from "../../shell/state/scope";
import type { Task } from "../../shell/state/task";
import type { Timeline } from "../../shell/state/timeline";
import type { Position, Solution } from "../../workers/jobs/puzzle";
import type { Memory } from "./memory";
import { type Named, namedBoard, PROGRESS_FORMAT, type Progress, withFinish } from "./progress";

export interface PlayState {
  readonly puzzle: Puzzle;
  readonly moves: string;
  /** The start, then the board after each move. */
  readonly boards: readonly Board[];
  readonly named?: Named;
  /** The moves from this one on are a shortest way to the goal. */
  readonly solvedFrom?: number;
  /** What it took to find them, if that was in this tab. */
  readonly effort?: Solution;
  readonly hints: number;
  /** The solver has shown the way, so finishing sets no best. */
  readonly wasShown: boolean;
  /** A link brought some of the moves, which may be somebody else's, so finishing sets no best. */
  readonly isPractice?: boolean;
}

export interface Deal extends Partial<Pick<PlayState, "moves" | "solvedFrom" | "hints" | "wasShown" | "isPractice">> {
  readonly puzzle: Puzzle;
  readonly start: Board;
  /** Of a daily board. */
  readonly date?: string;
  readonly step?: number;
}

export interface Play extends StoreApi<PlayState> {
  readonly timeline: Timeline;
  readonly solver: Task<"solve">;
  readonly hint: Task<"solve">;
  /** Solves the start, where its par is wanted and is not a level's. */
  readonly par: Task<"solve">;
  readonly progress: Saved<Progress>;
  readonly memory: Memory;
  position(): Position;
  load(deal: Deal): Result<void>;
  /** Sets a board afresh. Back returns to the last one. */
  deal(deal: Deal): void;
  playLetter(letter: string): void;
  undo(): void;
  solve(): void;
  askHint(): void;
}

function needsSolving({ puzzle, board }: Position): boolean {
  return isSolvable(board, puzzle.goal) && !sameBoard(board, puzzle.goal);
}

export function createPlay(scope: Scope, memory: Memory): Play {
  const store = scope.store<PlayState>({
    puzzle: KNIGHT_PUZZLE,
    moves: "",
    boards: [KNIGHT_PUZZLE.goal],
    hints: 0,
    wasShown: false,
  });
  const { getState: get, setState: set } = store;
  const timeline = scope.timeline({ stepsPerSecond: 2 });
  const progress = createSaved(scope.shell.storage, PROGRESS_FORMAT, { bests: {} });
  const stepOnShow = (): number => timeline.getState().step;
  const position = (): Position => ({ puzzle: get().puzzle, board: get().boards[stepOnShow()] });
  const beginning = (): Position => ({ puzzle: get().puzzle, board: get().boards[0] });
  const help = { input: () => (needsSolving(position()) ? position() : undefined), isMove: true };
  const solver = scope.task("solve", { ...help, onDone: showSolution });
  const hint = scope.task("solve", { ...help, onDone: countHint });
  const par = scope.task("solve", {
    input: beginning,
    runsWhen() {
      const { puzzle, boards, named, wasShown } = get();
      const hasFinished = !wasShown && boards.length > 1 && sameBoard(boards[boards.length - 1], puzzle.goal);
      return named ? !named.level : hasFinished;
    },
  });

  /** Puts `letters` in place of the moves after the one on show. Back returns to those. */
  function continueWith(letters: string, change: Partial<PlayState>, goOn: () => void): void {
    const step = stepOnShow();
    const moves = get().moves.slice(0, step) + letters;
    const ahead = playAll(get().puzzle.rule, position().board, letters);
    if (!ahead.ok) return;
    scope.undoableIf(!moves.startsWith(get().moves), () => {
      const boards = get().boards.slice(0, step).concat(ahead.value);
      set({ moves, boards, solvedFrom: undefined, effort: undefined, ...change });
      timeline.load(moves.length, step);
      goOn();
    });
  }

  function countHint(): void {
    set({ hints: get().hints + 1 });
    memory.noteHints(beginning(), get().hints);
  }

  function showSolution(effort: Solution): void {
    // In a later attempt, each move that was shown counts as a hint.
    memory.noteHints(beginning(), effort.moves.length);
    continueWith(effort.moves, { solvedFrom: stepOnShow(), effort, wasShown: true }, timeline.play);
  }

  /** Help that was had in another attempt at this board counts in this one. */
  function recallHints(): void {
    const hints = memory.hintsOn(beginning());
    if (hints > get().hints && !get().wasShown) set({ hints });
  }

  function noteFinish(): void {
    const { puzzle, named, hints, wasShown, isPractice } = get();
    if (!named || wasShown || isPractice || !sameBoard(position().board, puzzle.goal)) return;
    progress.update((old) => withFinish(old, named.id, { moves: stepOnShow(), hints }));
  }

  function load({ puzzle, start, date, step, moves = "", hints = 0, ...deal }: Deal): Result<void> {
    const played = playAll(puzzle.rule, start, moves);
    if (!played.ok) return played;
    const boards = played.value;
    const isSolution = (deal.solvedFrom ?? Infinity) < moves.length && sameBoard(boards[moves.length], puzzle.goal);
    const solvedFrom = isSolution ? deal.solvedFrom : undefined;
    const wasShown = Boolean(deal.wasShown) || isSolution;
    set({
      puzzle,
      moves,
      boards,
      named: namedBoard(puzzle, start, date),
      solvedFrom,
      effort: undefined,
      hints,
      wasShown,
      isPractice: deal.isPractice,
    });
    if (isSolution) memory.noteHints(beginning(), moves.length - (solvedFrom ?? 0));
    if (!sameBoard(boards[moves.length], puzzle.goal)) recallHints();
    timeline.load(moves.length, step);
    solver.reset();
    hint.reset();
    return ok(undefined);
  }

  scope.watch(() => get().puzzle.goal, memory.noteGoal);

  return {
    ...store,
    timeline,
    solver,
    hint,
    par,
    progress,
    memory,
    position,
    load,
    deal: (deal) => scope.undoable(() => void load(deal)),
    playLetter(letter) {
      if (sameBoard(position().board, get().puzzle.goal) && stepOnShow() > 0) return;
      recallHints();
      // Making the next move of the list just follows it.
      if (get().moves[stepOnShow()] === letter) timeline.stepBy(1);
      else continueWith(letter, {}, () => timeline.stepBy(1));
      noteFinish();
    },
    undo() {
      const { moves, boards, solvedFrom } = get();
      if (stepOnShow() === 0) return;
      scope.batch(() => {
        const isOwnLast = stepOnShow() === moves.length && solvedFrom === undefined;
        timeline.stepBy(-1);
        if (!isOwnLast) return;
        set({ moves: moves.slice(0, -1), boards: boards.slice(0, -1) });
        timeline.load(moves.length - 1);
      });
    },
    solve() {
      if (!needsSolving(position()) || solver.getState().status === "running") return;
      hint.reset();
      if (stepOnShow() >= (get().solvedFrom ?? Infinity)) return timeline.play();
      timeline.pause();
      solver.start();
    },
    askHint() {
      if (["running", "done"].includes(hint.getState().status)) return;
      timeline.pause();
      solver.reset();
      hint.start();
    },
  };
}
