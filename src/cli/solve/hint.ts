import { blankFirst, blankLast, sameBoard } from "../../games/puzzle/board";
import type { Answer, Question } from "./answer";

/** A random board is about 37 steps from its goal, and hardly ever this near. */
const FEW_SLIDES = 20;

/** A sentence for an answer which suggests that the board was meant for another goal or rule. */
export function hintFor({ puzzle: { rule, goal }, board }: Question, answer: Answer): string | undefined {
  const classic = "If its tiles slide, add --rule classic.";
  if (answer.solvable) {
    if (rule === "classic" || !answer.optimal) return undefined;
    const slides = board.reduce((sum, tile, cell) => sum + (tile && stepsBetween(cell, goal.indexOf(tile))), 0);
    if (slides > FEW_SLIDES || answer.length <= slides) return undefined;
    return `this board takes ${answer.length} knight's moves, though its tiles are near their homes. ${classic}`;
  }
  // The two usual 4×4 goals differ in parity, so a board that cannot reach one reaches the other.
  const other = sameBoard(goal, blankFirst(4)) ? "blank-last" : sameBoard(goal, blankLast(4)) && "blank-first";
  if (!other && rule === "classic") return undefined;
  const otherGoal = other ? `, but --goal ${other} would work, as for every unsolvable 4×4 board` : "";
  return `this board is unsolvable${otherGoal}.${rule === "knight" ? ` ${classic}` : ""}`;
}

function stepsBetween(cell: number, other: number): number {
  return Math.abs((cell >> 2) - (other >> 2)) + Math.abs((cell & 3) - (other & 3));
}
