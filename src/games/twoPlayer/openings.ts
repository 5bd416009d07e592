import { pick, type Random } from "../../common/random";
import { deepen } from "../../search/deepen";
import { finish } from "../../search/job";
import type { MatchGame, Position } from "./game";
import { promisingFirst, withoutEstimates } from "./moves";

/** A win that can be forced within this many moves of both sides is a quick one. */
const QUICK_WIN = 7;
const MOST_TRIES = 200;
/** Slow rules get fewer, or a game in which every opening is decided would take minutes to begin. */
const MOST_SLOW_TRIES = 8;

type Searchable = Pick<MatchGame, "rules" | "affordableNodes">;

function holdsQuickWin({ rules, affordableNodes: nodes }: Searchable, position: Position): boolean {
  return finish(deepen(withoutEstimates(promisingFirst(rules)), position, { nodes }, QUICK_WIN)).value !== 0;
}

/** Random first moves that leave the game open. If none of that length are found, they are a move shorter. */
export function drawOpening(game: Searchable, length: number, random: Random): number[] {
  if (length === 0) return [];
  const { rules, affordableNodes } = game;
  for (let tries = 0; tries < (affordableNodes ? MOST_SLOW_TRIES : MOST_TRIES); tries++) {
    const moves: number[] = [];
    let position = rules.start;
    while (moves.length < length && rules.moves(position).length > 0) {
      moves.push(pick(rules.moves(position), random));
      position = rules.play(position, moves[moves.length - 1]);
    }
    if (rules.moves(position).length > 0 && !holdsQuickWin(game, position)) return moves;
  }
  return drawOpening(game, length - 1, random);
}
