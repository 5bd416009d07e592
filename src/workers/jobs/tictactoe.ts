import { seeded } from "../../common/random";
import { isBotChoice } from "../../games/bot";
import { type Verdict, verdicts } from "../../games/tictactoe/analysis";
import { type Board, type Mark, outcomeOf, place, turnOf } from "../../games/tictactoe/board";
import { castPlayer, type PlayerChoice } from "../../games/tictactoe/cast";
import { ticTacToe } from "../../games/tictactoe/game";
import { Hunter } from "../../games/tictactoe/hunter";
import type { Learned } from "../../games/tictactoe/opponentModel";
import type { Player } from "../../games/tictactoe/player";
import { createPlayer } from "../../games/tictactoe/players";
import { type RuleName, ruleOfThumb } from "../../games/tictactoe/ruleOfThumb";
import type { Job } from "../../search/job";
import { minimaxValue } from "../../search/minimax";
import { MinimaxRecorder, type MinimaxTrace } from "../../search/minimaxTrace";
import type { Context } from "./context";

export interface PlayedGame {
  /** The person's mark. */
  readonly you: Mark;
  readonly start: Board;
  readonly moves: readonly number[];
}

/** A learner is taught the whole sitting anew, so what it knows survives a stop or a reload. Returns the last board. */
function teach(player: Player, games: readonly PlayedGame[]): Board {
  let board = "";
  for (const { you, start, moves } of games) {
    board = start;
    for (const cell of moves) {
      if (turnOf(board) === you) player.watch?.(board, cell);
      board = place(board, cell);
    }
  }
  return board;
}

/** The opponent's move in the last of the games. */
export function reply(
  { opponent, seed, games }: { opponent: PlayerChoice; seed: number; games: readonly PlayedGame[] },
  { bots }: Context,
): { cell: number; logs: string[] } {
  const player = isBotChoice(opponent)
    ? castPlayer(opponent, bots, seed, 0)
    : createPlayer(opponent, seeded(seed, games.length, games[games.length - 1].moves.length));
  return { cell: player.choose(teach(player, games)), logs: bots.takeLogs() };
}

export interface Commentary {
  readonly verdicts: Readonly<Record<Board, readonly Verdict[]>>;
  /** What `rules` would do on each board. */
  readonly rules: Readonly<Record<Board, { rule: RuleName; cell: number }>>;
  readonly learned: Learned;
}

export function comment({ boards, past }: { boards: readonly Board[]; past: readonly PlayedGame[] }): Commentary {
  const hunter = new Hunter(seeded(0));
  teach(hunter, past);
  const open = boards.filter((board) => !outcomeOf(board));
  return {
    verdicts: Object.fromEntries(open.map((board) => [board, verdicts(board)])),
    rules: Object.fromEntries(open.map((board) => [board, ruleOfThumb(board)])),
    learned: hunter.learned,
  };
}

export interface GameSearch {
  readonly board: Board;
  readonly prunes: boolean;
  readonly ordersMoves: boolean;
  readonly depth: number;
}

export interface GameSearchResult extends GameSearch {
  readonly trace: MinimaxTrace;
  readonly nodes: { readonly minimax: number; readonly alphaBeta: number };
}

export function* searchGame(input: GameSearch): Job<void, GameSearchResult> {
  const traceOf = (prunes: boolean): MinimaxTrace => {
    const recorder = new MinimaxRecorder();
    minimaxValue(ticTacToe(input.ordersMoves), input.board, { prunes, depth: input.depth }, recorder);
    return recorder.trace;
  };
  const pruned = traceOf(true);
  yield;
  const full = traceOf(false);
  return {
    ...input,
    trace: input.prunes ? pruned : full,
    nodes: { minimax: full.sizes[0], alphaBeta: pruned.sizes[0] },
  };
}
