import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { buildTables } from "../../games/puzzle/patterns/build";
import { checksumOf } from "../../games/puzzle/patterns/engine";
import { type FiledRecipe, fileNameOf, LARGE } from "../../games/puzzle/patterns/recipes";
import { RULES, type Rule } from "../../games/puzzle/rules";
import { finish, reporting } from "../../search/job";
import { causeOf, EXIT_FAILED, Failure } from "../failure";
import { bar, clearStatus, showStatus } from "../statusLine";
import { cacheFolder, loadTables } from "./files";

/** Of any version, finished or not. Nothing else in the folder is ever removed. */
const OUR_FILE = /^(knight|classic)-[\da-f]{16}\.tables(?:\.\d+\.part)?$/;

export function tables({ rule, remove }: { rule?: Rule; remove?: boolean }): void {
  const folder = cacheFolder();
  const rules = rule ? [rule] : RULES;
  try {
    if (remove) removeAll(rules, folder);
    else buildAll(rules, folder);
  } catch (error) {
    if (error instanceof Failure) throw error;
    const advice = remove ? "" : " Set PLYGROUND_CACHE to another folder.";
    throw new Failure(`${folder} cannot be written: ${causeOf(error)}.${advice}`, EXIT_FAILED);
  }
}

function buildAll(rules: readonly Rule[], folder: string): void {
  mkdirSync(folder, { recursive: true });
  for (const rule of rules) {
    const isThere = loadTables(LARGE[rule], folder);
    if (!isThere) build(LARGE[rule], folder);
    console.log(`${rule}: ${isThere ? "already built" : "built"}, ${megabytes(LARGE[rule].bytes)}`);
  }
  console.log(
    `The tables take ${megabytes(sizeOf(filesOf(RULES, folder)))} in ${folder}. plyground tables --remove frees that.`,
  );
}

function build(recipe: FiledRecipe, folder: string): void {
  accessSync(folder, constants.W_OK);
  const show = (share: number): void => showStatus(() => `${recipe.rule} ${bar(Math.floor(share * 100), 100)}`);
  const engine = finish(reporting(buildTables(recipe), show));
  clearStatus();
  if (checksumOf(engine) !== recipe.checksum) {
    throw new Failure(
      `The ${recipe.rule} tables came out wrong, as ${engine.image.length}, "${checksumOf(engine)}".`,
      EXIT_FAILED,
    );
  }
  // Under a name of its own until it is whole, so that neither a reader nor another build meets half a file.
  const path = join(folder, fileNameOf(recipe));
  const part = `${path}.${process.pid}.part`;
  try {
    writeFileSync(part, engine.image);
    renameSync(part, path);
  } finally {
    rmSync(part, { force: true });
  }
}

function removeAll(rules: readonly Rule[], folder: string): void {
  const paths = filesOf(rules, folder);
  const bytes = sizeOf(paths);
  for (const path of paths) rmSync(path, { force: true });
  console.log(paths.length > 0 ? `Removed ${megabytes(bytes)} from ${folder}.` : `There are no tables in ${folder}.`);
}

function filesOf(rules: readonly string[], folder: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => rules.includes(OUR_FILE.exec(name)?.[1] ?? "")).map((name) => join(folder, name));
}

function sizeOf(paths: readonly string[]): number {
  return paths.reduce((sum, path) => sum + (statSync(path, { throwIfNoEntry: false })?.size ?? 0), 0);
}

function megabytes(bytes: number): string {
  return `${Math.round(bytes / 1e6)} MB`;
}
