import * as v from "valibot";
import { MAX_SEED } from "../../common/random";
import { listOf } from "../../common/stored/lists";
import { GAME_NAMES, GAMES } from "../../games/table";
import { DEFAULT_GAMES, DEFAULT_SEED, LEAGUE_LIMITS } from "../../league/league";
import { CodeEntrantSchema } from "../../league/stored";
import { listField, numberField, oneOf, paceField, packedField, stepField } from "../../shell/state/formats/fields";

/** The entrants' code is part of the address, which browsers limit. Packed, this much stays well under a megabyte. */
export const MAX_CODE_CHARACTERS = 2_000_000;

const entrant = v.optional(numberField(0, LEAGUE_LIMITS.entrants - 1));
const CodeSchema = listOf(CodeEntrantSchema, LEAGUE_LIMITS.entrants);

/** A link may hold the settings of any game. Only those of its own are read. */
const settings = GAMES.flatMap((game) => game.settings.filter(({ list, file }) => list ?? file));

export const LeagueLink = v.strictObject({
  ...(Object.fromEntries(settings.map(({ name }) => [name, v.optional(v.string())])) as object),
  game: v.optional(oneOf(GAME_NAMES), GAME_NAMES[0]),
  players: v.optional(
    listField(oneOf([...new Set(GAMES.flatMap(({ builtIns }) => builtIns))]), 0, LEAGUE_LIMITS.entrants),
    "",
  ),
  bots: v.optional(packedField(CodeSchema)),
  games: v.optional(numberField(1, LEAGUE_LIMITS.games), `${DEFAULT_GAMES}`),
  seed: v.optional(numberField(0, MAX_SEED), `${DEFAULT_SEED}`),
  budget: v.optional(numberField(...LEAGUE_LIMITS.budget, false)),
  of: entrant,
  against: entrant,
  /** A fixture, and a round of it. */
  open: v.optional(listField(numberField(0, LEAGUE_LIMITS.gamesInAll), 2, 2)),
  t: stepField,
  speed: paceField,
});
