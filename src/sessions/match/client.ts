import { printable, quote } from "../../common/text";
import { type Board, CELLS, EMPTY_BOARD, outcomeOf, place } from "../../games/tictactoe/board";
import type { Player } from "../../games/twoPlayer/game";
import type { Job } from "../../search/job";
import { QuietLines } from "../quietLines";
import { type Client, ProtocolError } from "../session";

export interface MatchResult {
  score: number;
  opponentScore: number;
  wins: number;
  draws: number;
  losses: number;
  flag: string | null;
}

export interface Round {
  readonly moves: readonly number[];
  /** The client's: 1, ½ or 0. */
  readonly points: number;
}

/** How many lines may pass without a move. */
const MAX_QUIET_LINES = 100;

export class MatchClient implements Client<MatchResult> {
  readonly result: MatchResult = { score: 0, opponentScore: 0, wins: 0, draws: 0, losses: 0, flag: null };
  readonly progress = { done: 0, total: 500 };
  private stage: "greeting" | "help" | "playing" | "verdict" | "finished" = "greeting";
  private board: Board = EMPTY_BOARD;
  private moves: number[] = [];
  private drawn = "";
  private readonly quietLines = new QuietLines(MAX_QUIET_LINES);

  constructor(
    private readonly name: string,
    private readonly player: Player,
    private readonly onRound?: (round: Round) => void,
  ) {}

  get isFinished(): boolean {
    return this.stage === "finished";
  }

  /** What the original told a loser is not known, so silence will do. A winner is still owed the flag. */
  get hasResult(): boolean {
    return this.isFinished || (this.stage === "verdict" && this.result.score <= this.result.opponentScore);
  }

  // biome-ignore lint/correctness/useYield: a move is too quick to need a pause.
  *hear(line: string): Job<never, string> {
    this.quietLines.hear(line);
    const reply = this.replyTo(line);
    if (reply) this.quietLines.reset();
    return reply;
  }

  private replyTo(line: string): string {
    switch (this.stage) {
      case "greeting":
        if (!line.includes("name yourself")) return "";
        this.stage = "help";
        return `${this.name}\n`;
      case "help":
        this.progress.total = Number(/over (\d+) rounds/.exec(line)?.[1] ?? this.progress.total);
        if (line.startsWith("Round number")) this.stage = "playing";
        return "";
      case "playing":
        return this.follow(line);
      case "verdict":
        this.result.flag = /flag is: *(.+)/.exec(printable(line))?.[1] ?? null;
        if (this.result.flag !== null || this.hasResult) this.stage = "finished";
        return "";
      case "finished":
        return "";
    }
  }

  private follow(line: string): string {
    const row = /^ ([XO ]) \| ([XO ]) \|(?: ([XO ]))? ?$/.exec(line);
    if (row) {
      this.drawn += row[1] + row[2] + (row[3] ?? " ");
      return this.drawn.length === 9 ? this.answerBoard() : "";
    }
    if (line === "" || line === "---+---+---" || line.startsWith("Round number")) return "";
    const score = /(Current|Final) score: (\d+(?:\.\d+)?) - (\d+(?:\.\d+)?)\s*$/.exec(line);
    if (!score) throw new ProtocolError(`in round ${this.progress.done + 1} it sent ${quote(line)}`);
    if (this.moves.length > 0) this.endRound(Number(score[2]), Number(score[3]));
    if (score[1] === "Final") this.stage = "verdict";
    else if (this.progress.done >= this.progress.total) throw new ProtocolError("it went on past the last round");
    return "";
  }

  private answerBoard(): string {
    const shown = this.drawn.replaceAll(" ", ".");
    this.drawn = "";
    if (shown !== EMPTY_BOARD || this.moves.length > 0) {
      const cell = CELLS.find((each) => this.board[each] !== shown[each]);
      if (
        cell === undefined ||
        this.board[cell] !== "." ||
        outcomeOf(this.board) ||
        place(this.board, cell) !== shown
      ) {
        throw new ProtocolError(`in round ${this.progress.done + 1} it showed a board that no legal move leads to`);
      }
      this.player.watch?.(this.board, cell);
      this.make(cell);
    }
    if (outcomeOf(this.board)) return "";
    const cell = this.player.choose(this.board);
    this.make(cell);
    return `${cell}\n`;
  }

  private make(cell: number): void {
    this.board = place(this.board, cell);
    this.moves.push(cell);
  }

  /** No line announces a result, so it is read from the change of score. */
  private endRound(opponentScore: number, score: number): void {
    const points = score - this.result.score;
    this.result[points === 1 ? "wins" : points === 0 ? "losses" : "draws"]++;
    Object.assign(this.result, { score, opponentScore });
    this.onRound?.({ moves: this.moves, points });
    this.progress.done++;
    this.board = EMPTY_BOARD;
    this.moves = [];
  }
}
