import { type Board, CENTRE, CORNERS, emptyCells, other, turnOf, winningCells } from "./board";

export type RuleName = "win" | "block" | "centre" | "corner" | "first";

/** The write-up's player: the first of five rules that applies, and the first cell that it allows. */
export function ruleOfThumb(board: Board): { readonly rule: RuleName; readonly cell: number } {
  const empty = emptyCells(board);
  const rules: [RuleName, number[]][] = [
    ["win", winningCells(board, turnOf(board))],
    ["block", winningCells(board, other(turnOf(board)))],
    ["centre", empty.filter((cell) => cell === CENTRE)],
    ["corner", empty.filter((cell) => CORNERS.includes(cell))],
  ];
  const [rule, cells] = rules.find(([, allowed]) => allowed.length > 0) ?? ["first", empty];
  return { rule, cell: cells[0] };
}
