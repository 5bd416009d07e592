import * as v from "valibot";
import { CountSchema } from "../common/stored/lists";
import type { GameDescriptor, Played } from "../games/descriptor";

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
