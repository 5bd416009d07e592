import * as v from "valibot";
import { MAX_SEED } from "../../common/random";
import { listOf, recordOf } from "../../common/stored/lists";
import { LANGUAGES } from "../../games/bot";
import { GAME_NAMES, GAMES } from "../../games/table";
import { HAND_IN_LIMITS } from "../../league/handIns/unpack";
import { DEFAULT_GAMES, DEFAULT_SEED, LEAGUE_LIMITS } from "../../league/league";
import { listField, numberField, oneOf, paceField, packedField, stepField } from "../../shell/state/formats/fields";

/** The entrants' code is part of the address, which browsers limit. Packed, this much stays well under a megabyte. */
export const MAX_CODE_CHARACTERS = 2_000_000;

const entrant = v.optional(numberField(0, LEAGUE_LIMITS.entrants - 1));
const PathSchema = v.pipe(v.string(), v.maxLength(4096));
const SourceSchema = v.pipe(v.string(), v.maxLength(LEAGUE_LIMITS.sourceBytes));
const CodeSchema = listOf(
  v.object({
    name: v.pipe(v.string(), v.maxLength(1000)),
    source: SourceSchema,
    file: v.optional(PathSchema),
    language: v.optional(v.picklist(LANGUAGES)),
    folder: v.optional(v.object({ main: PathSchema, files: recordOf(PathSchema, SourceSchema, HAND_IN_LIMITS.files) })),
  }),
  LEAGUE_LIMITS.entrants,
);

/** A link may hold the settings of any game. Only those of its own are read. */
const settings = GAMES.flatMap((game) => game.settings.filter(({ list }) => list));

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
