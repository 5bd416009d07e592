// Boards whose tiles are letters, with A as 1. They are rewritten in numbers, and then read like any others.
import type { Passage } from "./records";

/** Letters, the blank and what divides them, perhaps after a label. */
const LETTERED = /^([^:=]{1,60}[:=]|\d{1,6}[.),;\s])?([\w#.*?□\-\s,;|/"'()[\]]{3,100})$/i;
const CELL = /[\w#.*?□-]/g;

export function* withLettersAsNumbers(passages: Iterable<Passage>): Generator<Passage> {
  // The lines that may yet be the rows of a board.
  let held: Passage[] = [];
  for (const passage of passages) {
    const cells = cellsIn(passage);
    const isRow = cells.length >= 2 && cells.length <= 5;
    if (!isRow) {
      yield* held;
      held = [];
      yield isBoard(cells, 6) ? inNumbers(passage) : passage;
    } else if (held.push(passage) >= 3 && isGrid(held)) {
      yield* held.map(inNumbers);
      held = [];
    } else if (held.length === 4 && isGrid(held.slice(1))) {
      yield* held.map((row, at) => (at === 0 ? row : inNumbers(row)));
      held = [];
    } else if (held.length === 4) yield* held.splice(0, 1);
  }
  yield* held;
}

function cellsIn({ text }: Passage): string[] {
  const tiles = (/[a-o]/i.test(text) && LETTERED.exec(text)?.[2]) || "";
  return tiles.toUpperCase().match(CELL) ?? [];
}

function isGrid(rows: readonly Passage[]): boolean {
  const cells = rows.flatMap(cellsIn);
  return Math.round(Math.sqrt(cells.length)) === rows.length && isBoard(cells, 2);
}

/** All of A to H or of A to O, or all but one, among few other cells. No hexadecimal board or title has so many. */
function isBoard(cells: readonly string[], mostOthers: number): boolean {
  const holds = (last: string, tiles: number): boolean => {
    const found = new Set(cells.filter((cell) => cell >= "A" && cell <= last)).size;
    return found >= tiles - 1 && cells.length - found <= mostOthers;
  };
  return cells.length > 6 && (holds("H", 8) || holds("O", 15));
}

function inNumbers(passage: Passage): Passage {
  const [, label = "", tiles = ""] = LETTERED.exec(passage.text) ?? [];
  const numberOf = (cell: string): string =>
    /[a-o]/i.test(cell) ? `${Number.parseInt(cell, 36) - 9}` : cell.replace("#", "0");
  return { ...passage, text: label + tiles.replace(/[a-z#_*?□]|(?<!\d)[.-](?!\d)/gi, (cell) => ` ${numberOf(cell)} `) };
}
