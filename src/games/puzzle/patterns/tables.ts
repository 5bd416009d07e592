// The tables that this thread holds: those that it has built, and those that its host has read from files.
import { type Job, reporting, shared } from "../../../search/job";
import type { Rule } from "../rules";
import { buildTables } from "./build";
import { checksumOf, createEngine, type Engine } from "./engine";
import { type FiledRecipe, quickRecipe, type Recipe } from "./recipes";

export interface Tables {
  readonly recipe: Recipe;
  readonly engine: Engine;
}

const quick = new Map<string, () => Job<void, Tables>>();
const installed = new Map<Rule, Tables>();

/** Builds them at first use. A build that is stopped goes on from there the next time. */
export function quickTables(rule: Rule, size: number, blankHome: number): Job<void, Tables> {
  function* build(): Job<void, Tables> {
    const recipe = quickRecipe(rule, size, blankHome);
    return { recipe, engine: yield* reporting(buildTables(recipe), () => {}) };
  }
  const key = `${rule} ${size} ${blankHome}`;
  const job = quick.get(key) ?? shared(build());
  quick.set(key, job);
  return job();
}

/** Lets `fill` copy a file into place. If that proves to be the recipe's, the tuned solver uses it from now on. */
export function installTables(recipe: FiledRecipe, fill: (image: Uint8Array) => void): boolean {
  const engine = createEngine(recipe.bytes);
  fill(engine.image);
  const isSound = checksumOf(engine) === recipe.checksum;
  if (isSound) installed.set(recipe.rule, { recipe, engine });
  return isSound;
}

export function installedTables(rule: Rule): Tables | undefined {
  return installed.get(rule);
}
