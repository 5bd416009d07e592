import { printable, quote } from "../../common/text";
import { type Board, blankFirst } from "../../games/puzzle/board";
import { isSolvable } from "../../games/puzzle/parity";
import { lettersOf } from "../../games/puzzle/problem";
import { parseBoard } from "../../games/puzzle/reader/boards";
import type { Puzzle } from "../../games/puzzle/rules";
import { solveFastest } from "../../games/puzzle/solve";
import type { Job } from "../../search/job";
import { QuietLines } from "../quietLines";
import { type Client, ProtocolError } from "../session";

export interface PuzzleResult {
  solved: number;
  moves: number;
  flag: string | null;
}

export interface Answered {
  readonly board: Board;
  /** None for an unsolvable board. */
  readonly moves?: string;
}

export const PUZZLE: Puzzle = { rule: "knight", goal: blankFirst(4) };

/** How many lines may pass without a board. */
const MAX_QUIET_LINES = 200;

export class PuzzleClient implements Client<PuzzleResult> {
  readonly result: PuzzleResult = { solved: 0, moves: 0, flag: null };
  readonly progress = { done: 0, total: 100 };
  isFinished = false;
  private hasBegun = false;
  private rows: string[] = [];
  private awaitingVerdict: Answered | undefined;
  private readonly quietLines = new QuietLines(MAX_QUIET_LINES);

  constructor(private readonly onSolved?: (answered: Answered) => void) {}

  get hasResult(): boolean {
    return this.isFinished;
  }

  *hear(line: string): Job<unknown, string> {
    this.quietLines.hear(line);
    if (!this.hasBegun) {
      this.progress.total = Number(/Answer (\d+) board/.exec(line)?.[1] ?? this.progress.total);
      this.hasBegun = line.trimEnd().endsWith("y/n)");
      return this.hasBegun ? "y\n" : "";
    }
    if (this.awaitingVerdict) this.readVerdict(line, this.awaitingVerdict);
    else if (/^\W*\d+(?:\W+\d+){3}\W*$/.test(line)) this.rows.push(line);
    else this.readRemark(line);
    return this.rows.length === 4 ? yield* this.answerBoard() : "";
  }

  private *answerBoard(): Job<unknown, string> {
    const number = this.progress.done + 1;
    const parsed = parseBoard(this.rows.splice(0).join("\n"));
    if (!parsed.ok) throw new ProtocolError(`board ${number}, ${parsed.error.replace(/\.$/, "")}`);
    if (number > Math.max(this.progress.total, 1000)) throw new ProtocolError("its boards never end");
    this.quietLines.reset();
    const board = parsed.value;
    if (!isSolvable(board, PUZZLE.goal)) {
      this.awaitingVerdict = { board };
      return "unsolvable\n";
    }
    const moves = lettersOf((yield* solveFastest(PUZZLE, board)).moves ?? []);
    this.awaitingVerdict = { board, moves };
    return moves.replace(/./g, "$&\n");
  }

  private readVerdict(line: string, answered: Answered): void {
    if (!line.includes("Solved"))
      throw new ProtocolError(`it answered board ${this.progress.done + 1} with ${quote(line)}`);
    this.awaitingVerdict = undefined;
    this.onSolved?.(answered);
    this.result.moves += answered.moves?.length ?? 0;
    this.progress.done = ++this.result.solved;
  }

  /** The words around the original's flag were not recorded, so anything shaped like one counts. */
  private readRemark(line: string): void {
    if (this.rows.length > 0) throw new ProtocolError(`inside board ${this.progress.done + 1} it sent ${quote(line)}`);
    const flag =
      /flag is: *(.+)/i.exec(printable(line))?.[1] ?? /\b\w{1,64}\{.*\}/.exec(printable(line).slice(0, 1000))?.[0];
    if (flag === undefined) return;
    this.result.flag = flag;
    this.isFinished = true;
  }
}
