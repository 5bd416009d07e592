import { cleanName, quote } from "../../common/text";
import { type Board, EMPTY_BOARD, outcomeOf, place } from "../../games/tictactoe/board";
import type { Mark, Player } from "../../games/twoPlayer/game";
import type { Answer, Server } from "../session";
import { timeIsUp } from "../session";

export interface MatchOptions {
  readonly rounds: number;
  readonly opponent: Player;
  readonly flag: string;
}

/** Nine characters as the recorded server drew them. Every row keeps its last space. */
function drawing(cells: string): string {
  const row = (first: number): string => ` ${cells[first]} | ${cells[first + 1]} | ${cells[first + 2]} \n`;
  return `${row(0)}---+---+---\n${row(3)}---+---+---\n${row(6)}\n`.replaceAll(".", " ");
}

/** The recorded text, spelling included: clients depend on every byte. */
function help(rounds: number): string {
  return (
    `The match is played over ${rounds} rounds, the winner of each round gets 1.0 points, the looser gets 0.0 points, ` +
    "and in case of a draw each player gets 0.5 points.\n" +
    "To make your move choose the empty cell and send it's index followed by '\\n', e.g. '4\\n'.The indices map:\n" +
    drawing("012345678")
  );
}

export class MatchServer implements Server {
  readonly greeting = "Welcome to Noughts & Crosses World Championship!\nPlease, name yourself.\n";
  name = "";
  private round = 0;
  private board: Board = EMPTY_BOARD;
  private serverPoints = 0;
  private clientPoints = 0;
  /** Known clients answer a board that the server has won, and so run a line ahead until one of theirs is skipped. */
  private skipsOwed = 0;
  private outcome: string | undefined;

  constructor(private readonly options: MatchOptions) {}

  answer(line: string): Answer {
    if (this.outcome) return { text: "", isValid: false, outcome: this.outcome };
    if (this.round === 0) {
      this.name = cleanName(line);
      return { text: help(this.options.rounds), afterPause: this.nextRound(), isValid: true };
    }
    const move = line.trim();
    if (!/^[0-8]$/.test(move)) {
      return { text: `${quote(move)} is not a cell: send one digit from 0 to 8.\n`, isValid: false };
    }
    if (this.board[Number(move)] === ".")
      return { text: this.play(Number(move)), isValid: true, outcome: this.outcome };
    if (this.skipsOwed === 0) return { text: `Cell ${move} is taken: choose an empty one.\n`, isValid: false };
    this.skipsOwed--;
    return { text: "", isValid: true };
  }

  timeOut(reason: string): string {
    return `${timeIsUp(reason)}\n`;
  }

  private get serverMark(): Mark {
    return this.round % 2 === 1 ? "X" : "O";
  }

  private get score(): string {
    return `${this.serverPoints.toFixed(1)} - ${this.clientPoints.toFixed(1)}`;
  }

  private play(cell: number): string {
    this.options.opponent.watch?.(this.board, cell);
    this.board = place(this.board, cell);
    if (outcomeOf(this.board)) return this.endRound();
    const reply = this.serverMove();
    return outcomeOf(this.board) ? reply + this.endRound() : reply;
  }

  private serverMove(): string {
    this.board = place(this.board, this.options.opponent.choose(this.board));
    return drawing(this.board);
  }

  private nextRound(): string {
    this.round++;
    this.board = EMPTY_BOARD;
    const header = `Round number ${this.round}.\nServer vs. ${this.name}. Current score: ${this.score}\n`;
    return header + (this.serverMark === "X" ? this.serverMove() : drawing(this.board));
  }

  private endRound(): string {
    const outcome = outcomeOf(this.board);
    const points = outcome === "draw" ? 0.5 : Number(outcome === this.serverMark);
    this.serverPoints += points;
    this.clientPoints += 1 - points;
    if (points === 1 && this.board.includes(".")) this.skipsOwed++;
    if (this.round < this.options.rounds) return this.nextRound();

    const hasWon = this.clientPoints > this.serverPoints;
    this.outcome = `${hasWon ? "won the flag" : "no flag"}, ${this.score}`;
    const verdict = hasWon
      ? `Congratulations! Your flag is: ${this.options.flag}`
      : "No flag: you need more points than the server.";
    return `Server vs. ${this.name}. Final score: ${this.score}\n${verdict}\n`;
  }
}
