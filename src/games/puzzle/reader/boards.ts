import { fail, ok, type Result } from "../../../common/result";
import type { Board } from "../board";
import { readFirst } from "./layouts";
import { SHAPES } from "./tiles";
import { type Row, rowsOf } from "./tokens";

export const MAX_INPUT_BYTES = 16 * 1024 * 1024;

export interface FoundBoard {
  readonly board: Board;
  readonly line: number;
  /** The name or number that the text gives it. */
  readonly label?: string;
}

/** The boards of a text in order. The first fault ends the list. */
export function* readBoards(text: string): Generator<Result<FoundBoard>> {
  if (text.length > MAX_INPUT_BYTES) return yield fail("the input is larger than 16 MiB. Split it into smaller files.");
  let count = 0;
  let before: Row | undefined;
  for (const ahead of queueOf(rowsOf(text))) {
    const { rows, board, label } = readFirst(ahead, before);
    [before] = ahead.splice(0, rows);
    if (!board) {
      // A number above a board is its label if it is its place in the list, and otherwise a size or a count.
      if (label === `${count + 1}`) ahead[0].label ||= label;
      ahead[0].title ??= before.title;
      continue;
    }
    if (!board.ok) return yield board;
    yield ok({ board: board.value, line: before.line, ...(label && { label }) });
    count++;
  }
  if (count === 0) yield fail(`no board was found. ${SHAPES}`);
}

export function parseBoard(text: string): Result<Board> {
  const [first, second] = readBoards(text);
  if (!first.ok) return first;
  if (!second) return ok(first.value.board);
  return second.ok ? fail(`line ${second.value.line}: a second board begins here. Give just one.`) : second;
}

/** Offers the next 16 rows, enough for a board of one cell a line, until the caller has taken them all. */
function* queueOf(rows: Iterable<Row>): Generator<Row[]> {
  const queue: Row[] = [];
  for (const row of rows) if (queue.push(row) === 16) yield queue;
  while (queue.length > 0) yield queue;
}
