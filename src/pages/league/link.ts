import * as v from "valibot";
import { MAX_SEED } from "../../common/random";
import { listOf } from "../../common/stored/lists";
import { BOT_KINDS } from "../../games/bot";
import { parseSize } from "../../games/snake/schema";
import { SNAKE_RULES } from "../../games/snake/world";
import { BUILT_INS, DEFAULT_GAMES, DEFAULT_SEED, LEAGUE_LIMITS } from "../../league/league";
import {
  listField,
  numberField,
  oneOf,
  paceField,
  packedField,
  parsedBy,
  stepField,
} from "../../shell/state/formats/fields";

/** The entrants' code is part of the address, which browsers limit. Packed, this much stays well under a megabyte. */
export const MAX_CODE_CHARACTERS = 2_000_000;

const entrant = v.optional(numberField(0, LEAGUE_LIMITS.entrants - 1));
const CodeSchema = listOf(
  v.object({
    name: v.pipe(v.string(), v.maxLength(1000)),
    source: v.pipe(v.string(), v.maxLength(LEAGUE_LIMITS.sourceBytes)),
  }),
  LEAGUE_LIMITS.entrants,
);

export const LeagueLink = v.strictObject({
  game: v.optional(oneOf(BOT_KINDS), "tictactoe"),
  players: v.optional(listField(oneOf([...new Set(Object.values(BUILT_INS).flat())]), 0, LEAGUE_LIMITS.entrants), ""),
  bots: v.optional(packedField(CodeSchema)),
  games: v.optional(numberField(1, LEAGUE_LIMITS.games), `${DEFAULT_GAMES}`),
  seed: v.optional(numberField(0, MAX_SEED), `${DEFAULT_SEED}`),
  rules: v.optional(oneOf(SNAKE_RULES), "battle"),
  size: v.optional(parsedBy(parseSize)),
  of: entrant,
  against: entrant,
  /** A fixture, and a round of it. */
  open: v.optional(listField(numberField(0, LEAGUE_LIMITS.gamesInAll), 2, 2)),
  t: stepField,
  speed: paceField,
});
