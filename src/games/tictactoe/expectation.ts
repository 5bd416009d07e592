import type { Mark } from "../twoPlayer/game";
import { EMPTY_BOARD } from "./board";
import type { Odds, Policy } from "./habits";
import { POSITION_COUNT, type Position, positionOf } from "./positions";

const UNKNOWN = -1;

/**
 * The points that `mark` expects from each position against an opponent's odds: 1 for a win and ½ for a draw. Without
 * odds of its own, it plays the best move that risks no loss.
 */
export function expectedPoints(
  mark: Mark,
  opponent: (position: Position) => Odds,
  own?: (position: Position) => Odds,
): (position: Position) => number {
  const known = new Float64Array(POSITION_COUNT).fill(UNKNOWN);

  function pointsFrom(position: Position): number {
    if (known[position.number] === UNKNOWN) known[position.number] = workOut(position);
    return known[position.number];
  }

  function workOut(position: Position): number {
    const { outcome, mover, moves, children, safeChildren } = position;
    if (outcome) return outcome === "draw" ? 0.5 : Number(outcome === mark);
    const odds = mover === mark ? own?.(position) : opponent(position);
    let points = 0;
    if (!odds) {
      for (const child of safeChildren) points = Math.max(points, pointsFrom(child));
      return points;
    }
    for (let at = 0; at < moves.length; at++) {
      if (odds[moves[at]] > 0) points += odds[moves[at]] * pointsFrom(children[at]);
    }
    return points;
  }

  return pointsFrom;
}

/** The exact mean points a round, when the players take turns to start. */
export function pointsPerRound(opponent: Policy, own?: Policy): number {
  const pointsAs = (mark: Mark): number =>
    expectedPoints(mark, ({ board }) => opponent(board), own && (({ board }) => own(board)))(positionOf(EMPTY_BOARD));
  return (pointsAs("X") + pointsAs("O")) / 2;
}
