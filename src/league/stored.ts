import * as v from "valibot";
import { CountSchema, recordOf } from "../common/stored/lists";
import { LANGUAGES } from "../games/bot";
import type { GameDescriptor, Played } from "../games/descriptor";
import { HAND_IN_LIMITS } from "./handIns/unpack";
import { LEAGUE_LIMITS } from "./league";

const PathSchema = v.pipe(v.string(), v.maxLength(4096));
const SourceSchema = v.pipe(v.string(), v.maxLength(LEAGUE_LIMITS.sourceBytes));

/** An entrant's code in a link. */
export const CodeEntrantSchema = v.object({
  name: v.pipe(v.string(), v.maxLength(1000)),
  source: SourceSchema,
  file: v.optional(PathSchema),
  language: v.optional(v.picklist(LANGUAGES)),
  folder: v.optional(v.object({ main: PathSchema, files: recordOf(PathSchema, SourceSchema, HAND_IN_LIMITS.files) })),
});

const FixtureSchema = v.object({
  index: CountSchema,
  entrants: v.array(CountSchema),
  round: CountSchema,
  seed: CountSchema,
});
const ExclusionSchema = v.optional(v.picklist(["withdrawn", "stuck"]));

/** In the browser, `excluded` is stored as `bar`. */
const ConductSchema = v.pipe(
  v.object({
    bar: ExclusionSchema,
    excluded: ExclusionSchema,
    fault: v.optional(v.string()),
    strikes: CountSchema,
    budgetUsed: v.number(),
  }),
  v.transform(({ bar, ...conduct }) => ({ ...(bar && { excluded: bar }), ...conduct })),
);

/** How a stored result is checked. */
export function playedSchema(game: GameDescriptor): v.GenericSchema<unknown, Played> {
  const common = v.object({ game: v.literal(game.name), fixture: FixtureSchema, conduct: v.array(ConductSchema) });
  return v.intersect([common, game.playSchema]);
}
