import { other } from "../twoPlayer/moves";
import { type Board, CENTRE, CORNERS, emptyCells, turnOf, winningCells } from "./board";

type RuleName = "win" | "block" | "centre" | "corner" | "first";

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

const RULE_WORDS: Record<RuleName, string> = {
  win: "1, take a win",
  block: "2, block a line",
  centre: "3, take the centre",
  corner: "4, take the first free corner",
  first: "5, take the first free cell",
};

/** None for a move that the rules would not have made. */
export function explainRule(board: Board, played: number): string | undefined {
  const { rule, cell } = ruleOfThumb(board);
  return cell === played ? `by rule ${RULE_WORDS[rule]}` : undefined;
}
