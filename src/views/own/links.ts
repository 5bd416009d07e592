import { pack } from "../../common/stored/packed";
import type { Entrant } from "../../games/descriptor";
import { makeLink } from "../../shell/state/formats/link";

/** The page on which a person plays an entrant. Its code travels in the link. */
export function linkToPlay(rulesFile: string, entrant: Entrant): string {
  if (entrant.kind === "built-in") return makeLink("own", { rulesFile, opponent: entrant.choice });
  const { file: _, kind, ...code } = entrant as Extract<Entrant, { kind: "code" }>;
  return makeLink("own", { rulesFile, bot: pack(code) });
}
