// Which entrant a new file replaces. An entrant is its file, and not the name that the table shows.
import type { Entrant, GameDescriptor } from "../../games/descriptor";

export interface Arrival {
  readonly entrant: Entrant;
  /** The entrants that it may be a new version of. */
  readonly earlier: readonly Entrant[];
  /** It is taken to be one, of the only one. */
  readonly replaces: boolean;
}

export const fileOf = (entrant: Entrant): string | undefined => (entrant.kind === "code" ? entrant.file : undefined);

/** `Ada/bot.js` is the same file as `class/Ada/bot.js`, and `Ada.js` is by the same author. */
function mayBeSame(old: Entrant, added: Entrant): boolean {
  const [first, second] = [fileOf(old), fileOf(added)].map((file) => file && `/${file.normalize()}`);
  const sharesPath = first && second && (first.endsWith(second) || second.endsWith(first));
  return old.kind === added.kind && (Boolean(sharesPath) || old.name === added.name.normalize());
}

/** Whether many students would hand in a file of this name, as they do when they export the starter. */
function isAnybodys({ starter }: GameDescriptor, { name }: Entrant): boolean {
  return [starter.name.toLowerCase(), "bot", "main"].includes(name.toLowerCase().replaceAll("-", " "));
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
