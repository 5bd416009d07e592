// The game against an opponent.
import type { StoreApi } from "zustand/vanilla";
import { type Notes, notesUpTo } from "../../games/bot";
import { type Board, EMPTY_BOARD, type Mark, outcomeOf, place, turnOf } from "../../games/tictactoe/board";
import type { PlayerChoice } from "../../games/tictactoe/cast";
import { createSaved, type Saved } from "../../shell/state/saved";
import type { Scope } from "../../shell/state/scope";
import type { Task } from "../../shell/state/task";
import type { Timeline } from "../../shell/state/timeline";
import type { PlayedGame } from "../../workers/jobs/tictactoe";
import { LADDER_FORMAT, type Ladder, NO_GAMES, withGame } from "./ladder";
import { MAX_PAST, makePast, parsePast } from "./link";

/** The least time before a reply lands, so that the eye can follow. */
const REPLY_PAUSE_MS = 450;

export interface GameState extends PlayedGame {
  readonly opponent: PlayerChoice;
  readonly seed: number;
  /** The start, then the board after each move. */
  readonly boards: readonly Board[];
  /** This sitting's games against this opponent, which make the score and teach `hunter`. */
  readonly past: readonly PlayedGame[];
  readonly notes: Notes;
  /** The game has been to its end before, so another ending does not count. */
  readonly isPractice: boolean;
  readonly showsVerdicts: boolean;
  readonly isFromLesson: boolean;
}

export interface Game extends StoreApi<GameState> {
  readonly timeline: Timeline;
  readonly reply: Task<"reply">;
  readonly comment: Task<"comment">;
  readonly ladder: Saved<Ladder>;
  /** Without `past`, the tab's sitting against that opponent goes on. */
  load(state: Omit<GameState, "past">, past: readonly PlayedGame[] | undefined, step?: number): void;
  playCell(cell: number): void;
  playOnFromHere(): void;
  /** What is not changed stays, a set-up position included. */
  restart(change: { you?: Mark; start?: Board; opponent?: PlayerChoice }): void;
}

export function counts({ start, isPractice }: GameState): boolean {
  return start === EMPTY_BOARD && !isPractice;
}

export function createGame(scope: Scope, isOnShow: () => boolean): Game {
  const { clock, drafts, storage } = scope.shell;
  const store = scope.store<GameState>({
    you: "X",
    opponent: "house",
    seed: 0,
    start: EMPTY_BOARD,
    moves: [],
    boards: [EMPTY_BOARD],
    past: [],
    notes: {},
    isPractice: false,
    showsVerdicts: false,
    isFromLesson: false,
  });
  const { getState: get, setState: set } = store;
  const timeline = scope.timeline({ stepsPerSecond: 1.25 });
  const comment = scope.task("comment", {
    input: () => ({ boards: get().boards, past: get().opponent === "hunter" ? get().past : [] }),
    runsWhen: () => true,
  });
  const reply = scope.task("reply", {
    input() {
      const { you, opponent, seed, start, moves, boards, past } = get();
      const board = boards[moves.length];
      const isDue = !outcomeOf(board) && turnOf(board) !== you && isOnShow();
      return isDue ? { opponent, seed, games: [...past, { you, start, moves }] } : undefined;
    },
    choices: ({ opponent }) => [opponent],
    runsWhen: () => true,
    isMove: true,
  });
  const ladder = createSaved(storage, LADDER_FORMAT, { records: {} });

  const sittingOf = (opponent: string): string => drafts.getState()[`tictactoe.${opponent}`] ?? "";
  const keepSitting = (opponent: string, past: string): void => drafts.setState({ [`tictactoe.${opponent}`]: past });

  let askedAt = 0;
  reply.subscribe(({ status }, before) => {
    if (status === "running" && before.status !== "running") askedAt = clock.now();
  });
  scope.watch(
    () => reply.getState().result,
    (move) =>
      move &&
      clock.after(askedAt + REPLY_PAUSE_MS - clock.now(), () => scope.batch(() => append(move.cell, move.logs))),
  );

  function append(cell: number, logs: readonly string[] = []): void {
    const { you, opponent, start, boards, notes } = get();
    const moves = [...get().moves, cell];
    const board = place(boards[moves.length - 1], cell);
    set({ moves, boards: [...boards, board], notes: logs.length > 0 ? { ...notes, [moves.length]: logs } : notes });
    timeline.grow(moves.length);
    if (!outcomeOf(board) || !counts(get())) return;
    const played = { you, start, moves };
    set({ past: [...parsePast(sittingOf(opponent)), played].slice(-MAX_PAST) });
    keepSitting(opponent, makePast(get().past));
    ladder.update(({ records }) => ({
      records: { ...records, [opponent]: withGame(records[opponent] ?? NO_GAMES, played) },
    }));
  }

  /** Goes on from the move on show. Back returns to any later ones. */
  function branch(goOn: () => void): void {
    const { step } = timeline.getState();
    const { moves, boards, notes } = get();
    scope.undoableIf(step < moves.length, () => {
      const isPractice = get().isPractice || outcomeOf(boards[moves.length]) !== undefined;
      set({
        moves: moves.slice(0, step),
        boards: boards.slice(0, step + 1),
        notes: notesUpTo(notes, step),
        isPractice,
      });
      timeline.load(step);
      goOn();
    });
  }

  function load(state: Omit<GameState, "past">, past: readonly PlayedGame[] | undefined, step?: number): void {
    const sitting = sittingOf(state.opponent);
    // An earlier state of this sitting, as after Back, leaves the later games in it.
    if (past && !sitting.startsWith(makePast(past))) keepSitting(state.opponent, makePast(past));
    set({ ...state, past: past ?? parsePast(sitting) });
    timeline.load(state.moves.length, step);
  }

  return {
    ...store,
    timeline,
    reply,
    comment,
    ladder,
    load,
    playCell(cell) {
      const board = get().boards[timeline.getState().step];
      if (!outcomeOf(board) && turnOf(board) === get().you && board[cell] === ".") branch(() => append(cell));
    },
    playOnFromHere: () => branch(() => {}),
    restart(change) {
      const { you, start, opponent, boards } = get();
      const next = { ...get(), ...change };
      const hasPlayed = boards.slice(0, -1).some((board) => turnOf(board) === you);
      const losesNothing = !hasPlayed && next.start === start && next.opponent === opponent;
      scope.undoableIf(!losesNothing, () => {
        // A game that did not count, or did not end, would otherwise get the same replies again.
        const seed =
          hasPlayed && !(counts(get()) && outcomeOf(boards[boards.length - 1])) ? scope.shell.freshSeed() : next.seed;
        const fresh = { seed, moves: [], boards: [next.start], notes: {}, isPractice: false, isFromLesson: false };
        load({ ...next, ...fresh }, undefined);
        if (reply.getState().status === "failed") reply.reset();
      });
    },
  };
}
