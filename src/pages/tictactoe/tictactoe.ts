import { create } from "zustand";
import type { Notes } from "../../bots/bot";
import { notesUpTo } from "../../bots/bot";
import type { PlayerChoice } from "../../bots/cast";
import { type Board, boardAfter, EMPTY_BOARD, outcomeOf, place, turnOf } from "../../games/tictactoe/board";
import { createTask } from "../../shell/state/task";
import { createTimeline } from "../../shell/state/timeline";
import type { GameSearch, PlayedGame } from "../../workers/jobs/tictactoe";

/** The least time before a reply lands, so that the eye can follow. */
const REPLY_PAUSE_MS = 450;

interface TicTacToeState extends PlayedGame, Omit<GameSearch, "board"> {
  readonly view: "play" | "search";
  readonly opponent: PlayerChoice;
  readonly seed: number;
  /** The start, then the board after each move. */
  readonly boards: readonly Board[];
  /** The finished games against this opponent, which make the score and teach `hunter`. */
  readonly past: readonly PlayedGame[];
  readonly notes: Notes;
  readonly showsVerdicts: boolean;
  readonly showsLesson: boolean;
  /** Nodes of the game tree that the user has folded or unfolded. */
  readonly flipped: readonly number[];
}

export const useTicTacToe = create<TicTacToeState>(() => ({
  view: "play",
  you: "X",
  opponent: "house",
  seed: 0,
  start: EMPTY_BOARD,
  moves: [],
  boards: [EMPTY_BOARD],
  past: [],
  notes: {},
  showsVerdicts: false,
  showsLesson: false,
  prunes: true,
  ordersMoves: false,
  depth: 9,
  flipped: [],
}));

export const gameTimeline = createTimeline({ stepsPerSecond: 1.25 });
export const treeTimeline = createTimeline({ stepsPerSecond: 2 });
export const replyTask = createTask("reply", { keepsBots: true });
export const commentTask = createTask("comment");
export const treeTask = createTask("searchGame");

const { getState: get, setState: set } = useTicTacToe;
let replyTimer: ReturnType<typeof setTimeout> | undefined;

function dropReply(): void {
  clearTimeout(replyTimer);
  if (replyTask.getState().status !== "done") replyTask.reset();
}

/** Follows every change of game: asks for comments, and for the opponent's move if it is due and on show. */
export function carryOn(): void {
  dropReply();
  const { you, opponent, seed, start, moves, boards, past } = get();
  void commentTask.run({ boards, past: opponent === "hunter" ? past : [] }, { keepsResult: true });
  const board = boards[moves.length];
  if (outcomeOf(board) || turnOf(board) === you || get().view === "search") return;
  const due = performance.now() + REPLY_PAUSE_MS;
  void replyTask.run(
    { opponent, seed, games: [...past, { you, start, moves }] },
    {
      choices: [opponent],
      onDone({ cell, logs }) {
        replyTimer = setTimeout(() => append(cell, logs), due - performance.now());
      },
    },
  );
}

function append(cell: number, logs: readonly string[] = []): void {
  const { you, start, boards, past, notes } = get();
  const moves = [...get().moves, cell];
  const board = place(boards[moves.length - 1], cell);
  set({
    moves,
    boards: [...boards, board],
    past: outcomeOf(board) ? [...past, { you, start, moves }] : past,
    notes: logs.length > 0 ? { ...notes, [moves.length]: logs } : notes,
  });
  gameTimeline.grow(moves.length);
  carryOn();
}

/** Forgets the moves after the one on show. */
function cutHere(): void {
  const { step } = gameTimeline.getState();
  const { moves, boards, notes } = get();
  set({ moves: moves.slice(0, step), boards: boards.slice(0, step + 1), notes: notesUpTo(notes, step) });
  gameTimeline.load(step);
}

export function playCell(cell: number): void {
  const board = get().boards[gameTimeline.getState().step];
  if (outcomeOf(board) || turnOf(board) !== get().you || board[cell] !== ".") return;
  cutHere();
  append(cell);
}

export function playOnFromHere(): void {
  cutHere();
  carryOn();
}

export function newGame(change: Partial<Pick<TicTacToeState, "you" | "start">> = {}): void {
  const start = change.start ?? EMPTY_BOARD;
  set({ ...change, start, moves: [], boards: [start], notes: {}, showsLesson: false });
  gameTimeline.load(0);
  carryOn();
}

export function chooseOpponent(opponent: PlayerChoice): void {
  set({ opponent, past: [] });
  newGame();
}

export function scoreOf(past: readonly PlayedGame[]): Record<"wins" | "draws" | "losses", number> {
  const score = { wins: 0, draws: 0, losses: 0 };
  for (const { you, start, moves } of past) {
    const outcome = outcomeOf(boardAfter(moves, start));
    score[outcome === "draw" ? "draws" : outcome === you ? "wins" : "losses"]++;
  }
  return score;
}

export function showView(view: TicTacToeState["view"]): void {
  set({ view });
  gameTimeline.pause();
  treeTimeline.pause();
  if (view === "search") searchTree({});
  carryOn();
}

/** Searches the position on show, with any change of settings. */
export function searchTree(
  change: Partial<Omit<GameSearch, "board">> & { flipped?: readonly number[] },
  step = 0,
): void {
  set({ flipped: [], ...change });
  const { boards, prunes, ordersMoves, depth } = get();
  treeTimeline.load(step, step);
  void treeTask.run(
    { board: boards[gameTimeline.getState().step], prunes, ordersMoves, depth },
    { onDone: ({ trace }) => treeTimeline.load(2 * trace.sizes[0] - 1, step) },
  );
}

export function flipNode(node: number): void {
  set(({ flipped }) => ({
    flipped: flipped.includes(node) ? flipped.filter((each) => each !== node) : [...flipped, node],
  }));
}
