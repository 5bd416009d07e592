import { cleanName } from "../common/text";
import type { Source } from "../games/bot";
import type { Entrant } from "../games/descriptor";

/** As long as a file's name can be. */
const LONGEST_NAME = 255;

/** QuickJS counts lines by LF alone. */
const withPlainLines = (source: string): string => source.replace(/\r\n?/g, "\n");

export function codeEntrant({
  name,
  source,
  language,
  folder,
  file,
}: Source & { readonly name: string; readonly file?: string }): Entrant {
  const files = Object.entries(folder?.files ?? {}).map(([path, text]) => [path, withPlainLines(text)]);
  return {
    name,
    kind: "code",
    source: withPlainLines(source),
    ...(file && { file }),
    ...(language && { language }),
    ...(folder && { folder: { main: folder.main, files: Object.fromEntries(files) } }),
  };
}

export function fileOf(entrant: Entrant): string | undefined {
  return entrant.kind === "code" ? entrant.file : undefined;
}

/** Gives each a clean name of its own and sorts by it, so that the order of entry changes nothing. */
export function lineUp(entrants: readonly Entrant[]): Entrant[] {
  const order = (a: string, b: string): number => Number(a > b) - Number(a < b);
  const identity = (entrant: Entrant): string =>
    entrant.kind === "built-in" ? "" : entrant.kind === "code" ? entrant.source : entrant.url;
  const sorted = entrants
    .map((entrant) => ({ ...entrant, name: cleanName(entrant.name.normalize(), LONGEST_NAME) || "unnamed" }))
    .sort((a, b) => order(a.name, b.name) || order(identity(a), identity(b)));
  const taken = new Set(sorted.map(({ name }) => name));
  return sorted
    .map((entrant, at) => {
      if (sorted[at - 1]?.name !== entrant.name) return entrant;
      let copy = 2;
      while (taken.has(`${entrant.name} (${copy})`)) copy++;
      const name = `${entrant.name} (${copy})`;
      taken.add(name);
      return { ...entrant, name };
    })
    .sort((a, b) => order(a.name, b.name));
}
