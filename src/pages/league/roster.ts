// Which entrant a new file replaces. An entrant is its file, and not the name that the table shows.
import type { Entrant, GameDescriptor } from "../../games/descriptor";
import { fileOf } from "../../league/entrants";
import { isUsualBotName } from "../../league/handIns/fileNames";

export interface Arrival {
  readonly entrant: Entrant;
  /** The entrants that it may be a new version of. */
  readonly earlier: readonly Entrant[];
  /** It is taken to be one, of the only one. */
  readonly replaces: boolean;
}

/**
 * `Ada/bot.js` is the same file as `class/Ada/bot.js`, and `Ada.js` is by the same author. A bare `bot.js` may be
 * anybody's, unless it came in a folder that names its student.
 */
function mayBeSame(old: Entrant, added: Entrant): boolean {
  const [first, second] = [fileOf(old), fileOf(added)].map((file) => file && `/${file.normalize()}`);
  const sharesPath = first && second && (first.endsWith(second) || (second.endsWith(first) && isNamedInPath(old)));
  return (
    old.kind === added.kind && (Boolean(sharesPath && isNamedInPath(added)) || old.name === added.name.normalize())
  );
}

/** Without the number that tells namesakes apart. */
function isNamedInPath(entrant: Entrant): boolean {
  return `/${fileOf(entrant)}`.normalize().includes(`/${entrant.name.normalize().replace(/ \(\d+\)$/, "")}`);
}

/** Whether many students would hand in a file of this name, as they do when they export the starter. */
function isAnybodys({ starter }: GameDescriptor, { name }: Entrant): boolean {
  return isUsualBotName(name) || starter.name.toLowerCase() === name.toLowerCase().replaceAll("-", " ");
}

export function matchArrivals(game: GameDescriptor, entered: readonly Entrant[], added: readonly Entrant[]): Arrival[] {
  const matches = added.map((entrant) => entered.filter((old) => mayBeSame(old, entrant)));
  return added.map((entrant, at) => {
    const earlier = matches[at];
    const isOnlyClaim = earlier.length === 1 && matches.filter((others) => others.includes(earlier[0])).length === 1;
    const isUnchanged = earlier[0]?.kind === "code" && entrant.kind === "code" && earlier[0].source === entrant.source;
    return { entrant, earlier, replaces: isOnlyClaim && (isUnchanged || !isAnybodys(game, entrant)) };
  });
}

/** An entrant that is replaced keeps its name, and the fuller of the two paths. */
export function withArrivals(entered: readonly Entrant[], arrivals: readonly Arrival[]): Entrant[] {
  const replaced = arrivals.flatMap(({ earlier, replaces }) => (replaces ? earlier : []));
  const added = arrivals.map(({ entrant, earlier: [old], replaces }) => {
    if (!replaces) return entrant;
    const file = fileOf(old)?.endsWith(`/${fileOf(entrant)}`) ? fileOf(old) : fileOf(entrant);
    return { ...entrant, name: old.name, ...(file && { file }) };
  });
  return [...entered.filter((old) => !replaced.includes(old)), ...added];
}
