// Which of a student's files is the bot. No code runs before the league does, so this goes by the text.
import type { Source } from "../../games/bot";
import { isTest, isUsualBotName, isUsualHelperName, nameOfFile } from "./fileNames";
import type { HandedIn } from "./unpack";

/** A file, and the part of its path that is not yet accounted for. */
export type Placed = HandedIn & { readonly rest: readonly string[] };
export type CodeFile = Extract<Placed, { code: unknown }>;

export const isCode = (file: Placed): file is CodeFile => "code" in file;
export const ownName = ({ rest }: Placed): string => rest[rest.length - 1];

export interface Roles {
  /** It has the game's function. */
  isBot(file: Placed): boolean;
  /** Those that are plainly there for another file's sake. */
  helpersAmong(files: readonly CodeFile[]): Set<CodeFile>;
  /** The likeliest of one student's files to be meant. Several, if nothing tells them apart. */
  botsAmong(files: readonly CodeFile[]): CodeFile[];
}

/** Every word of every import, each of which may be a file's name. */
function wordsImportedBy({ code: { source, language } }: CodeFile): string[] {
  const imports = language === "python" ? /^[ \t]*(?:from|import) .*/gm : /["']\.\.?\/[^"'\n]{1,200}/g;
  return (
    source
      .match(imports)
      ?.join(" ")
      .match(/[\p{L}\p{N}_-]+/gu) ?? []
  );
}

function importedAmong(files: readonly CodeFile[]): (file: CodeFile) => boolean {
  const stemOf = (file: CodeFile): string => nameOfFile(ownName(file));
  const words = new Set(files.flatMap((file) => wordsImportedBy(file).filter((word) => word !== stemOf(file))));
  return (file) => words.has(stemOf(file));
}

/** Whether a file has a function of its own by this name, as against importing one. */
export function defines({ source, language }: Source, name: string): boolean {
  const python = `^\ufeff?(?:def +${name} *\\(|${name} *=)`;
  const javascript = `(?:function\\*?|const|let|var) +${name}\\b|exports\\.${name}\\b`;
  return new RegExp(language === "python" ? python : javascript, "m").test(source);
}

/** `functions` are patterns for the names that a bot may define. */
export function rolesFor(functions: readonly string[]): Roles {
  const name = `(?:${functions.join("|")})`;
  const definitions = {
    python: new RegExp(`^\ufeff?(?:def +${name} *\\(|${name} *=|from \\S+ import .*\\b${name}\\b)`, "m"),
    javascript: new RegExp(
      `(?:function|const|let|var|as) +${name}\\b|exports\\.${name}\\b|export +default|exports *= *\\{[^{}]{0,500}\\b${name}\\b`,
    ),
  };
  const isBot = (file: Placed): boolean =>
    isCode(file) && (file.kind === "export" || definitions[file.code.language ?? "javascript"].test(file.code.source));

  function helpersAmong(files: readonly CodeFile[]): Set<CodeFile> {
    const isImported = importedAmong(files);
    function isHelper(file: CodeFile): boolean {
      const isNamedSo = isUsualHelperName(ownName(file));
      return isBot(file) ? isImported(file) && isNamedSo : isImported(file) || isNamedSo || isTest(file.rest);
    }
    return new Set(files.filter(isHelper));
  }

  function botsAmong(files: readonly CodeFile[]): CodeFile[] {
    const helpers = helpersAmong(files);
    let left = files.filter((file) => !helpers.has(file));
    function prefer(test: (file: CodeFile) => boolean): void {
      if (left.some(test)) left = left.filter(test);
    }
    prefer(isBot);
    prefer((file) => !isTest(file.rest));
    const isImported = importedAmong(left);
    prefer((file) => !isImported(file));
    const depthOf = ({ rest }: CodeFile): number => rest.filter((part) => part !== "src").length;
    const least = Math.min(...left.map(depthOf));
    prefer((file) => depthOf(file) === least);
    prefer((file) => isUsualBotName(ownName(file)));
    return left;
  }

  return { isBot, helpersAmong, botsAmong };
}
