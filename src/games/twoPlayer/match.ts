import { seeded } from "../../common/random";
import { range } from "../../common/range";
import { isBotChoice } from "../bot";
import type { Participant, Terms } from "../descriptor";
import { type Judged, judgeMoves } from "./accuracy";
import type { MatchGame, PlainRules, Player, TwoPlayerGame } from "./game";
import { makeMoves, moverIn, outcomeIn, parseMoves, positionAfter } from "./moves";
import { drawOpening } from "./openings";
import { loadCast } from "./players";
import { solverOf } from "./solving";

export interface MatchTerms extends Terms {
  /** Each two rounds begin with the same so many seeded moves, and so does every other pair's. */
  readonly opening?: number;
}

export interface Round extends Partial<Judged> {
  /** As `makeMoves` writes them. */
  readonly moves: string;
  /** The same moves in the words of a course's own rules. */
  readonly named?: readonly unknown[];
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
  game: MatchGame,
  terms: MatchTerms,
  seed: number,
  seats: readonly Participant[],
): Promise<Match> {
  const { rules } = game;
  const cast = await loadCast(game);
  const openingFor = openingsOf(game, terms);
  const hasMoved = seats.map(({ choice }) => !isBotChoice(choice));
  const players = seats.map((seat, at): Player | undefined => {
    const player = seat.attempt(() => cast(seat.choice, seat.bots, seed, at));
    if (!player || hasMoved[at]) return player;
    return {
      choose(position) {
        const move = player.choose(position);
        hasMoved[at] = true;
        return move;
      },
    };
  });

  function play(round: number): Round {
    const [first, second] = players;
    if (first && second && !seats.some(({ isOut }) => isOut))
      return playRound(rules, seats, [first, second], starterOf(round), openingFor(round));
    const forfeits = [0, 1].filter((at) => !players[at] || seats[at].isOut);
    return { moves: "", forfeits, ...(forfeits.length === 1 && { winner: 1 - forfeits[0] }) };
  }

  const rounds = range(terms.games).map((index): Round => {
    const round = play(index);
    const { moves, winner } = round;
    if (winner === undefined || hasMoved[winner]) return round;
    // To win by forfeit, a bot must show that it can move at all.
    seats[winner].attempt(() => players[winner]?.choose(positionAfter(rules, parseMoves(moves))));
    return hasMoved[winner] ? round : { moves, forfeits: [0, 1] };
  });
  return { rounds };
}

/** Adds what the solver makes of each move, in a game that has one quick enough. */
export async function judgeMatch(game: TwoPlayerGame, terms: MatchTerms, { rounds }: Match): Promise<Match> {
  const { rules, deep } = game;
  if (deep?.judgedFrom === undefined) return { rounds };
  const solver = await solverOf(game);
  const from = Math.max(deep.judgedFrom, terms.opening ?? 0);
  return {
    rounds: rounds.map((round) => {
      const positions = range(round.moves.length + 1).map((made) =>
        positionAfter(rules, parseMoves(round.moves.slice(0, made))),
      );
      return { ...round, ...judgeMoves(rules, solver, positions, from) };
    }),
  };
}

/** Drawing one takes a search, and every match of a league has the same. */
let drawn: { readonly terms: string; readonly openings: (readonly number[])[] } | undefined;

function openingsOf(game: MatchGame, terms: MatchTerms): (round: number) => readonly number[] {
  if (drawn?.terms !== JSON.stringify(terms)) drawn = { terms: JSON.stringify(terms), openings: [] };
  const { openings } = drawn;
  const { opening: length = 0, seed } = terms;
  return (round) => {
    const pair = Math.floor(round / 2);
    openings[pair] ??= drawOpening(game, length, seeded(seed, pair, length, 0));
    return openings[pair];
  };
}

function playRound(
  rules: PlainRules,
  seats: readonly Participant[],
  players: readonly Player[],
  starter: number,
  opening: readonly number[],
): Round {
  const seatOf = { X: starter, O: 1 - starter };
  let position = positionAfter(rules, opening);
  let moves = makeMoves(opening);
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
