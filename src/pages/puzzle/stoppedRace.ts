// A race that ran to its end is run again after a reload. One that was stopped cannot be, so its figures are carried over.
import * as v from "valibot";
import type { Shell } from "../../shell/state/shell";
import type { Runner } from "../../workers/jobs/puzzle";
import type { InputOf } from "../../workers/jobs/table";

const DRAFT = "puzzle.stoppedRace";
const numbers = v.array(v.number());
const counts = { nodes: v.number(), stored: v.number(), bytes: v.number() };
const allCounts = { ...counts, expanded: v.number(), bound: v.number() };

const RunnerSchema = v.object({
  ...counts,
  ms: v.number(),
  logs: v.array(v.string()),
  samples: v.object({ ms: numbers, nodes: numbers, bytes: numbers }),
  result: v.optional(
    v.variant("outcome", [
      v.object({ ...allCounts, outcome: v.literal("solved"), moves: numbers }),
      v.object({ ...allCounts, outcome: v.picklist(["exhausted", "out-of-nodes", "out-of-memory", "out-of-time"]) }),
    ]),
  ),
});
const DraftSchema = v.pipe(v.string(), v.parseJson(), v.object({ input: v.string(), runners: v.array(RunnerSchema) }));

type Race = InputOf<"race"> | undefined;

export function keepStoppedRace({ drafts }: Shell, input: Race, runners: readonly Runner[] | undefined): void {
  drafts.setState({ [DRAFT]: runners && JSON.stringify({ input: JSON.stringify(input), runners }) });
}

/** The figures that were kept, if they are of this input. */
export function findStoppedRace({ drafts }: Shell, input: Race): Runner[] | undefined {
  const kept = v.safeParse(DraftSchema, drafts.getState()[DRAFT]);
  if (!input || !kept.success || kept.output.input !== JSON.stringify(input)) return undefined;
  return kept.output.runners.map((runner, seat) => ({ ...runner, setup: input.setups[seat] }));
}
