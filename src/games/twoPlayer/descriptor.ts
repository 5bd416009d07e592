import * as v from "valibot";
import { CountSchema } from "../../common/stored/lists";
import type { GameDescriptor, Terms } from "../descriptor";
import type { TwoPlayerGame } from "./game";
import { type Match, playMatch, starterOf } from "./match";
import { scoreMatches } from "./score";

export type TwoPlayerDescriptor = GameDescriptor<Terms, Match> & { readonly twoPlayer: TwoPlayerGame };

const RoundSchema = v.object({
  moves: v.string(),
  winner: v.optional(CountSchema),
  forfeits: v.optional(v.array(CountSchema)),
});

/** The descriptor of a game in which every pair plays a match, taking turns to start. */
export function describeTwoPlayers({
  name,
  title,
  starter,
  ...game
}: Pick<GameDescriptor, "name" | "title" | "starter"> & TwoPlayerGame): TwoPlayerDescriptor {
  const builtIns = game.ladder.map((opponent) => opponent.name);
  return {
    name,
    title,
    starter,
    twoPlayer: game,
    words: { game: "round", fixtures: "matches" },
    builtIns,
    firstEntrants: builtIns,
    settings: [],
    termsOf: (common) => common,
    chosenIn: () => ({}),
    seats: () => 2,
    play: ({ games }, { seed }, participants) => playMatch(game, games, seed, participants),
    playSchema: v.object({ rounds: v.array(RoundSchema) }),
    score: (_, entrants, results, onMeeting) => scoreMatches(entrants, results, onMeeting),
    outcome({ rounds }, round, seat) {
      const { winner, forfeits } = rounds[round];
      const side = `as ${starterOf(round) === seat ? "X" : "O"}`;
      if (forfeits?.includes(seat)) return `forfeited ${side}`;
      if (winner === undefined) return `drew ${side}`;
      return `${winner === seat ? "won" : "lost"} ${side}`;
    },
  };
}
