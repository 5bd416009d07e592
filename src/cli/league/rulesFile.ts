import { basename } from "node:path";
import type { FileSetting } from "../../games/descriptor";
import { languageOfFile } from "../../league/handIns/fileNames";
import { faultIn, readText } from "../input";

/** Gives the value of the setting that a file stands for. */
export async function readRules({ file }: FileSetting, path: string): Promise<string> {
  const language = languageOfFile(path) ?? "javascript";
  const value = file.valueOf({ name: basename(path), source: await readText(path), language });
  if (!value.ok) throw faultIn(path, value.error);
  return value.value;
}
