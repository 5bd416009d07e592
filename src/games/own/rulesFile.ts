// A course's rules as a file, and as the one text that stands for it in a league's terms and in links.
import * as v from "valibot";
import { fail, ok, type Result } from "../../common/result";
import { pack, unpack } from "../../common/stored/packed";
import { LANGUAGES, type Language, type NamedSource } from "../bot";
import { OWN_LIMITS } from "./limits";

export const MEMBERS = ["start", "moves", "play", "player", "value"] as const;

const RulesFileSchema = v.object({
  name: v.pipe(v.string(), v.maxLength(255)),
  source: v.pipe(v.string(), v.maxLength(OWN_LIMITS.rulesCharacters)),
  language: v.picklist(LANGUAGES),
});

export function packRules({ name, source, language }: NamedSource): Result<string> {
  if (source.length > OWN_LIMITS.rulesCharacters)
    return fail(`rules may have ${OWN_LIMITS.rulesCharacters.toLocaleString("en")} characters at most.`);
  return ok(pack({ name, source: source.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n"), language }));
}

export function unpackRules(packed: string): Result<NamedSource> {
  return unpack(RulesFileSchema, packed);
}

/** For a text that is known to unpack. */
export function rulesIn(packed: string): NamedSource {
  return (unpackRules(packed) as { value: NamedSource }).value;
}

const DEFINITIONS: Record<Language, (name: string) => RegExp> = {
  python: (name) => new RegExp(`^\ufeff?(def +${name} *\\(|${name} *[:=])`),
  javascript: (name) => new RegExp(`^\ufeff?(export +)?((function|const|let|var) +|(module\\.)?exports\\.)${name}\\b`),
};

/** The line, counted from 1, on which a file's top level defines a name. */
export function lineOf(member: string, { source, language }: NamedSource): number | undefined {
  const definition = DEFINITIONS[language](member);
  return source.split("\n").findLastIndex((line) => definition.test(line)) + 1 || undefined;
}

/** No code may run before the user says so, so this goes by the text. Rules that lack a member still count. */
export function looksLikeRules(file: NamedSource): boolean {
  return MEMBERS.filter((member) => lineOf(member, file)).length >= MEMBERS.length - 1 && !lineOf("move", file);
}

/** A docstring or a comment that comes before any code. */
const OPENING_REMARK = /^\s*(?:"""([\s\S]*?)"""|'''([\s\S]*?)'''|\/\*([\s\S]*?)\*\/|((?:(?:#|\/\/).*\n)+))/;

/** How to play, as the file's author tells it at its top. Empty if they do not. */
export function introductionOf({ source }: NamedSource): string {
  const [, ...spellings] = OPENING_REMARK.exec(source.replace(/^(#!.*\n|#.*coding[:=].*\n)+/, "")) ?? [];
  const lines = spellings.join("").split("\n");
  return lines
    .map((line) => line.replace(/^\s*(#+|\/\/+|\*+)/, "").trim())
    .filter(Boolean)
    .join(" ");
}
