// What follows from any game's rules.
import { fail, ok, type Result } from "../../common/result";
import type { Mark, PlainRules, Position } from "./game";

export function other(mark: Mark): Mark {
  return mark === "X" ? "O" : "X";
}

export function moverIn(rules: PlainRules, position: Position): Mark {
  return rules.isMaximising(position) ? "X" : "O";
}

/** None while the game goes on. */
export function outcomeIn(rules: PlainRules, position: Position): Mark | "draw" | undefined {
  if (rules.moves(position).length > 0) return undefined;
  const score = rules.score(position);
  return score === 0 ? "draw" : score > 0 ? "X" : "O";
}

/** For moves that are known to be legal. */
export function positionAfter(rules: PlainRules, moves: readonly number[], start = rules.start): Position {
  return moves.reduce((position, move) => rules.play(position, move), start);
}

/** The start, then the position after each move. */
export function playAll(rules: PlainRules, start: Position, moves: readonly number[]): Result<Position[]> {
  const positions = [start];
  for (const move of moves) {
    const position = positions[positions.length - 1];
    const legal = rules.moves(position);
    if (legal.length === 0) return fail(`move ${positions.length} comes after the end of the game.`);
    if (!legal.includes(move))
      return fail(`move ${positions.length} ${rules.whyIllegal?.(move) ?? "is against the rules"}.`);
    positions.push(rules.play(position, move));
  }
  return ok(positions);
}

/** A move below 36 is one digit or letter, and any other is its number in brackets. */
export function makeMoves(moves: readonly number[]): string {
  return moves.map((move) => (move < 36 ? move.toString(36) : `(${move})`)).join("");
}

/** A character that is no digit or letter gives a move that is never legal. */
export function parseMoves(text: string): number[] {
  const written = text.match(/\(\d+\)|./gsu) ?? [];
  return written.map((move) => (move.endsWith(")") ? Number.parseInt(move.slice(1), 10) : Number.parseInt(move, 36)));
}

/** The same game for a search that sees only wins and losses. */
export function withoutEstimates(rules: PlainRules): PlainRules {
  return { ...rules, score: (position) => (rules.moves(position).length === 0 ? rules.score(position) : 0) };
}

/** The same game for a search that tries the likeliest moves first. */
export function promisingFirst(rules: PlainRules): PlainRules {
  return { ...rules, moves: rules.promisingMoves ?? rules.moves };
}
