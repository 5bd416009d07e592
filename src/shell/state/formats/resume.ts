import * as v from "valibot";
import type { Format } from "../../../common/stored/document";

type Pairs = readonly (readonly [string, string])[];

interface Resume {
  readonly entries: Pairs;
  readonly pages: Pairs;
  readonly drafts: Readonly<Record<string, string | undefined>>;
}

const pairs = v.array(v.tuple([v.string(), v.string()]));

/** What a tab carries across a reload. `latestLinks.ts` says what the parts are. */
export const RESUME_FORMAT: Format<Resume> = {
  name: "resume",
  version: 2,
  schema: v.object({ entries: pairs, pages: pairs, drafts: v.record(v.string(), v.string()) }),
  earlier: {
    // Its entries had no id, and are known by their address.
    1: v.pipe(
      v.object({ shown: v.string(), latest: v.string() }),
      v.transform(({ shown, latest }) => ({ entries: [[shown, latest] as const], pages: [], drafts: {} })),
    ),
  },
};
