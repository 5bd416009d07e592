// The results of the latest leagues, which the browser keeps.
import * as v from "valibot";
import type { Format } from "../../common/stored/document";
import { checksum, pack, unpack } from "../../common/stored/packed";
import type { Played } from "../../games/descriptor";
import type { League } from "../../league/league";
import { playedSchema } from "../../league/stored";
import { createSaved } from "../../shell/state/saved";
import type { Shell } from "../../shell/state/shell";

const LEAGUES_KEPT = 4;
/** A quarter of what browsers allow. The newest league may have it all. */
const MAX_CHARACTERS = 1_250_000;

function packResults(results: readonly Played[]): string {
  return pack(
    results.map((played) => ({
      ...played,
      conduct: played.conduct.map(({ excluded, ...rest }) => ({ bar: excluded, ...rest })),
    })),
  );
}

interface Archived {
  /** The newest first. `results` are packed. */
  readonly leagues: readonly { readonly key: string; readonly results: string }[];
}

export const LEAGUE_FORMAT: Format<Archived> = {
  name: "league",
  version: 1,
  schema: v.object({ leagues: v.array(v.object({ key: v.string(), results: v.string() })) }),
};

export interface Archive {
  find(league: League): readonly Played[];
  keep(league: League, results: readonly Played[]): void;
}

function keyOf({ terms, entrants }: League): string {
  // Where an entrant came from changes no game.
  const text = JSON.stringify({ terms, entrants }, (key, value) => (key === "file" ? undefined : value));
  return `${checksum(text)}.${text.length}`;
}

export function createArchive({ storage, notices }: Shell): Archive {
  const saved = createSaved(storage, LEAGUE_FORMAT, { leagues: [] });
  /** All of this tab's, whether or not storage had room. */
  const held = new Map<string, readonly Played[]>();
  return {
    find(league) {
      const key = keyOf(league);
      const stored = held.has(key) ? undefined : saved.getState().leagues.find((each) => each.key === key);
      const unpacked = stored && unpack(v.array(playedSchema(league.game)), stored.results);
      return held.get(key) ?? (unpacked?.ok ? unpacked.value : []);
    },
    keep(league, results) {
      const key = keyOf(league);
      held.set(key, results);
      const entry = { key, results: packResults(results) };
      let room = MAX_CHARACTERS;
      const fits = ({ results: { length } }: typeof entry): boolean => {
        room -= length;
        return room >= 0;
      };
      const stored =
        entry.results.length <= MAX_CHARACTERS &&
        unpack(v.unknown(), entry.results).ok &&
        saved.update(({ leagues }) => ({
          leagues: [entry, ...leagues.filter((other) => other.key !== key)].slice(0, LEAGUES_KEPT).filter(fits),
        })).ok;
      if (!stored)
        notices.notify({
          topic: "league",
          text: "The browser has no room for these results, so they last only until a reload. Export them to keep them.",
        });
    },
  };
}
