import type { Answer } from "../../games/puzzle/answer";
import { blankFirst, blankLast, sameBoard } from "../../games/puzzle/board";
import { looksSlid } from "../../games/puzzle/goals";
import type { Question } from "./answer";

/** A sentence for an answer which suggests that the board was meant for another goal or rule. */
export function hintFor({ puzzle: { rule, goal }, board }: Question, answer: Answer): string | undefined {
  const classic = "If its tiles slide, add --rule classic.";
  if (answer.solvable) {
    if (rule === "classic" || !answer.optimal || !looksSlid(board, goal)) return undefined;
    return `this board takes ${answer.length} knight's moves, though its tiles are near their homes. ${classic}`;
  }
  // The two usual 4×4 goals differ in parity, so a board that cannot reach one reaches the other.
  const other = sameBoard(goal, blankFirst(4)) ? "blank-last" : sameBoard(goal, blankLast(4)) && "blank-first";
  if (!other && rule === "classic") return undefined;
  const otherGoal = other ? `, but --goal ${other} would work, as for every unsolvable 4×4 board` : "";
  return `this board is unsolvable${otherGoal}.${rule === "knight" ? ` ${classic}` : ""}`;
}
