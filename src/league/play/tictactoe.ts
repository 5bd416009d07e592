import { range } from "../../common/range";
import { EMPTY_BOARD, outcomeOf, place } from "../../games/tictactoe/board";
import { castPlayer } from "../../games/tictactoe/cast";
import type { Player } from "../../games/tictactoe/player";
import type { PlayerName } from "../../games/tictactoe/roster";
import type { Fixture } from "../fixtures";
import type { TicTacToeTerms } from "../league";
import { starterOf } from "../replays";
import type { Round } from "../results";
import type { Seat } from "./seat";

/** Both keep their variables from round to round, so a bot can learn its opponent. */
export function playMatch({ games }: TicTacToeTerms, { seed }: Fixture, seats: readonly Seat[]): Round[] {
  const players = seats.map((seat, at) =>
    seat.attempt(() => castPlayer(seat.choice<PlayerName>(), seat.bots, seed, at)),
  );
  return range(games).map((round) => {
    const [first, second] = players;
    if (first && second && !seats.some(({ isOut }) => isOut))
      return playRound(seats, [first, second], starterOf(round));
    const forfeits = [0, 1].filter((at) => !players[at] || seats[at].isOut);
    return { moves: "", forfeits, ...(forfeits.length === 1 && { winner: 1 - forfeits[0] }) };
  });
}

function playRound(seats: readonly Seat[], players: readonly Player[], starter: number): Round {
  let board = EMPTY_BOARD;
  let moves = "";
  for (let mover = starter; ; mover = 1 - mover) {
    const cell = seats[mover].attempt(() => players[mover].choose(board));
    if (cell === undefined) return { moves, winner: 1 - mover, forfeits: [mover] };
    players[1 - mover].watch?.(board, cell);
    board = place(board, cell);
    moves += cell;
    const outcome = outcomeOf(board);
    if (outcome) return outcome === "draw" ? { moves } : { moves, winner: mover };
  }
}
