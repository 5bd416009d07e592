import * as v from "valibot";
import { CountSchema } from "../../common/stored/lists";
import type { GameDescriptor, Setting } from "../descriptor";
import type { TwoPlayerGame } from "./game";
import { judgeMatch, type Match, type MatchTerms, playMatch, starterOf } from "./match";
import { rateMatches, scoreMatches, worstMove } from "./score";

export type TwoPlayerDescriptor = GameDescriptor<MatchTerms, Match> & { readonly twoPlayer: TwoPlayerGame };

const RoundSchema = v.object({
  moves: v.string(),
  named: v.optional(v.array(v.unknown())),
  winner: v.optional(CountSchema),
  forfeits: v.optional(v.array(CountSchema)),
  tests: v.optional(v.array(CountSchema)),
  slips: v.optional(v.array(v.object({ index: CountSchema, cost: CountSchema }))),
});

const LONGEST_OPENING = 12;
const EVERYONE = "all";

function faultInCount(text: string, least: number, most: number): string | undefined {
  return /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most
    ? undefined
    : `give a whole number from ${least} to ${most}.`;
}

function deepSettings(opening: number): Setting[] {
  return [
    {
      name: "opening",
      placeholder: "n",
      help: `seeded moves that each two games begin with, with sides swapped (default: ${opening})`,
      list: { label: "Seeded first moves", options: ["0", "2", "4", "6", "8"].map((moves) => [moves, moves]) },
      faultIn: (text) => faultInCount(text, 0, LONGEST_OPENING),
    },
    {
      name: "opponents",
      placeholder: "n",
      help: "meet only so many others, in Swiss rounds (default: all)",
      list: { label: "Opponents each", options: [EVERYONE, "4", "6", "8", "12"].map((count) => [count, count]) },
      faultIn: (text) => (text === EVERYONE ? undefined : faultInCount(text, 1, 255)),
    },
  ];
}

interface MatchKind extends Pick<GameDescriptor, "name" | "builtIns"> {
  readonly deep?: Omit<NonNullable<TwoPlayerGame["deep"]>, "searchDepth">;
  /** To follow "won", for whoever starts and for the other. */
  readonly sides: readonly [string, string];
}

/** What all games share in which every pair plays a match, taking turns to start. */
export function describeMatches({
  name,
  builtIns,
  deep,
  sides,
}: MatchKind): Omit<GameDescriptor<MatchTerms, Match>, "title" | "starter" | "firstEntrants" | "play"> {
  return {
    name,
    builtIns,
    hasMatches: true,
    words: { game: "round", fixtures: "matches" },
    settings: deep ? deepSettings(deep.opening) : [],
    termsOf(common, { opening = `${deep?.opening}`, opponents = EVERYONE }) {
      return deep
        ? { ...common, opening: Number(opening), ...(opponents !== EVERYONE && { opponents: Number(opponents) }) }
        : common;
    },
    chosenIn: ({ opening, opponents = EVERYONE }) => (deep ? { opening: `${opening}`, opponents: `${opponents}` } : {}),
    seats: () => 2,
    playSchema: v.object({ rounds: v.array(RoundSchema) }),
    score: (_, entrants, results, onMeeting) =>
      deep
        ? rateMatches(entrants, results, onMeeting, deep.judgedFrom !== undefined)
        : scoreMatches(entrants, results, onMeeting),
    worstMove,
    recordOf: ({ rounds }, names) =>
      rounds.map(({ moves, named, winner, forfeits }, round) => {
        const first = starterOf(round);
        const result = winner === undefined && !forfeits ? 0.5 : Number(winner === first);
        return {
          first: names[first],
          second: names[1 - first],
          moves: named ?? moves,
          result,
          forfeits: forfeits?.map((seat) => names[seat]),
        };
      }),
    outcome({ rounds }, round, seat) {
      const { winner, forfeits } = rounds[round];
      const side = sides[starterOf(round) === seat ? 0 : 1];
      if (forfeits?.includes(seat)) return `forfeited ${side}`;
      if (winner === undefined) return `drew ${side}`;
      return `${winner === seat ? "won" : "lost"} ${side}`;
    },
  };
}

/** The descriptor of a two-player game whose rules are our own. */
export function describeTwoPlayers({
  name,
  title,
  starter,
  botFunctions,
  callSteps,
  firstEntrants,
  ...game
}: Pick<GameDescriptor, "name" | "title" | "starter" | "botFunctions" | "callSteps"> & {
  firstEntrants?: readonly string[];
} & TwoPlayerGame): TwoPlayerDescriptor {
  const builtIns = game.ladder.map((opponent) => opponent.name);
  return {
    ...describeMatches({ name, builtIns, deep: game.deep, sides: ["as X", "as O"] }),
    title,
    starter,
    botFunctions,
    callSteps,
    twoPlayer: game,
    firstEntrants: firstEntrants ?? builtIns,
    async play(terms, { seed }, participants, { onWait }) {
      const match = await playMatch(game, terms, seed, participants);
      onWait();
      return judgeMatch(game, terms, match);
    },
  };
}
