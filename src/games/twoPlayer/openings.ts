import { pick, type Random } from "../../common/random";
import { minimaxValue } from "../../search/minimax";
import type { Position, Rules } from "./game";
import { promisingFirst } from "./moves";

/** A win that can be forced within this many moves of both sides is a quick one. */
const QUICK_WIN = 7;
const MOST_TRIES = 200;

function holdsQuickWin(rules: Rules, position: Position): boolean {
  const score = (each: Position): number => (rules.moves(each).length === 0 ? rules.score(each) : 0);
  return minimaxValue({ ...promisingFirst(rules), score }, position, { prunes: true, depth: QUICK_WIN }) !== 0;
}

/** Random first moves that leave the game open. If none of that length are found, they are a move shorter. */
export function drawOpening(rules: Rules, length: number, random: Random): number[] {
  if (length === 0) return [];
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const moves: number[] = [];
    let position = rules.start;
    while (moves.length < length && rules.moves(position).length > 0) {
      moves.push(pick(rules.moves(position), random));
      position = rules.play(position, moves[moves.length - 1]);
    }
    if (rules.moves(position).length > 0 && !holdsQuickWin(rules, position)) return moves;
  }
  return drawOpening(rules, length - 1, random);
}
