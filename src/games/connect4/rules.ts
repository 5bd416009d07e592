// A position is the columns played, such as `4453`.
import { fail, ok, type Result } from "../../common/result";
import { quote } from "../../common/text";
import type { NumberedGame } from "../../search/minimax";
import type { Position, Rules } from "../twoPlayer/game";
import { CELLS, drop, EMPTY_GRID, type Grid, landingOf, MIDDLE_FIRST, moverOf, openColumns, WIDTH } from "./grid";

/** Above any estimate. Each cell left empty adds one, so a quicker win scores more. */
const WIN = 1000;

/** The last grid of each number of stones. A search always asks next for a child of one of them. */
const latest: { readonly position: Position; readonly grid: Grid }[] = [{ position: "", grid: EMPTY_GRID }];

export function gridOf(position: Position): Grid {
  const { length } = position;
  if (latest[length]?.position !== position)
    latest[length] = { position, grid: drop(gridOf(position.slice(0, -1)), Number(position[length - 1])) };
  return latest[length].grid;
}

function scoreOf(grid: Grid, estimate: (grid: Grid) => number): number {
  if (grid.winner) return (grid.winner === "X" ? 1 : -1) * (WIN + CELLS - grid.stones);
  return grid.stones === CELLS ? 0 : estimate(grid);
}

const openWindows = (grid: Grid): number => grid.balance;

function nearnessToMiddle({ cells }: Grid): number {
  const worthOf = (mark: string, cell: number): number =>
    mark === "." ? 0 : (mark === "X" ? 1 : -1) * (3 - Math.abs((cell % WIDTH) - 3));
  return [...cells].reduce((total, mark, cell) => total + worthOf(mark, cell), 0);
}

function parsePosition(text: string): Result<Position> {
  let grid = EMPTY_GRID;
  let position = "";
  for (const character of text.replace(/[\s,]/g, "")) {
    const move = `move ${position.length + 1}`;
    if (!/[1-7]/.test(character)) return fail(`${move} is ${quote(character)}, but a column is 1 to 7.`);
    if (grid.winner) return fail(`${move} comes after ${grid.winner} has won.`);
    if (landingOf(grid, Number(character)) < 0) return fail(`${move} is in column ${character}, which is full.`);
    grid = drop(grid, Number(character));
    position += character;
  }
  return ok(position);
}

/** The game without its notation, for players that search many nodes. */
export const ON_GRIDS: NumberedGame<Grid> = {
  moves: (grid) => openColumns(grid, MIDDLE_FIRST),
  play: drop,
  isMaximising: (grid) => moverOf(grid) === "X",
  score: (grid) => scoreOf(grid, openWindows),
};

export const RULES: Rules = {
  start: "",
  longest: CELLS,
  moves: (position) => openColumns(gridOf(position)),
  promisingMoves: (position) => ON_GRIDS.moves(gridOf(position)),
  play: (position, column) => position + column,
  isMaximising: (position) => position.length % 2 === 0,
  score: (position) => ON_GRIDS.score(gridOf(position)),
  keyOf: (position) => gridOf(position).cells,
  evaluations: {
    windows: (position) => ON_GRIDS.score(gridOf(position)),
    middle: (position) => scoreOf(gridOf(position), nearnessToMiddle),
    none: (position) => scoreOf(gridOf(position), () => 0),
  },
  whyIllegal: (column) =>
    column >= 1 && column <= WIDTH ? `is in column ${column}, which is full` : "is not a column from 1 to 7",
  makePosition: (position) => position,
  parsePosition,
};
