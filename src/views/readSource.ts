import { fail, ok, type Result } from "../common/result";
import type { NamedSource } from "../games/bot";
import { languageOfFile } from "../league/handIns/fileNames";
import { LEAGUE_LIMITS } from "../league/league";
import { readTypedFile } from "../shell/state/files";

export async function readSource(file: File): Promise<Result<NamedSource>> {
  const language = languageOfFile(file.name);
  if (!language) return fail("it is no .py or .js file.");
  const text = await readTypedFile(file, LEAGUE_LIMITS.sourceBytes);
  return text.ok ? ok({ name: file.name, source: text.value, language }) : text;
}
