import { range } from "../../common/range";
import type { Participant } from "../descriptor";
import type { Player, Rules, TwoPlayerGame } from "./game";
import { makeMoves, moverIn, outcomeIn } from "./moves";
import { loadCast } from "./players";

export interface Round {
  /** As `makeMoves` writes them. */
  readonly moves: string;
  /** A seat. None in a draw, or if both forfeit. */
  readonly winner?: number;
  readonly forfeits?: readonly number[];
}

export interface Match {
  readonly rounds: readonly Round[];
}

/** The seat that plays X in a round, counted from 0. */
export function starterOf(round: number): number {
  return round % 2;
}

/** Both keep their variables from round to round, so a bot can learn its opponent. */
export async function playMatch(
  game: TwoPlayerGame,
  length: number,
  seed: number,
  seats: readonly Participant[],
): Promise<Match> {
  const cast = await loadCast(game);
  const players = seats.map((seat, at) => seat.attempt(() => cast(seat.choice, seat.bots, seed, at)));
  const rounds = range(length).map((round): Round => {
    const [first, second] = players;
    if (first && second && !seats.some(({ isOut }) => isOut))
      return playRound(game.rules, seats, [first, second], starterOf(round));
    const forfeits = [0, 1].filter((at) => !players[at] || seats[at].isOut);
    return { moves: "", forfeits, ...(forfeits.length === 1 && { winner: 1 - forfeits[0] }) };
  });
  return { rounds };
}

function playRound(rules: Rules, seats: readonly Participant[], players: readonly Player[], starter: number): Round {
  const seatOf = { X: starter, O: 1 - starter };
  let position = rules.start;
  let moves = "";
  for (;;) {
    const outcome = outcomeIn(rules, position);
    if (outcome) return outcome === "draw" ? { moves } : { moves, winner: seatOf[outcome] };
    const mover = seatOf[moverIn(rules, position)];
    const move = seats[mover].attempt(() => players[mover].choose(position));
    if (move === undefined) return { moves, winner: 1 - mover, forfeits: [mover] };
    players[1 - mover].watch?.(position, move);
    position = rules.play(position, move);
    moves += makeMoves([move]);
  }
}
