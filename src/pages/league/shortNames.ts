/** About as much of a name as a narrow column shows. */
const SHOWN = 8;

/** Without the first words that it shares with another name, if they are all that a narrow column would show. */
export function shortName(name: string, names: readonly string[]): string {
  const wordStarts = [...name.matchAll(/(?<=[ _-])[\p{L}\p{N}]/gu)].map(({ index }) => index);
  const isShared = (length: number): boolean =>
    names.some((other) => other !== name && other.startsWith(name.slice(0, length)));
  const start = wordStarts.findLast((index) => index >= SHOWN && isShared(index));
  return start === undefined || name.length <= 2 * SHOWN ? name : `…${name.slice(start)}`;
}
