// Ships the solver's small tables: as they are beside the command, and gzipped among the page's assets.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildTables } from "../games/puzzle/patterns/build";
import { checksumOf } from "../games/puzzle/patterns/engine";
import { type FiledRecipe, fileNameOf, SMALL } from "../games/puzzle/patterns/recipes";
import { finish } from "../search/job";

/** A file's name holds its checksum, so one that is here is never stale. */
const CACHE = "node_modules/.cache/tables";

for (const recipe of Object.values(SMALL)) {
  const name = fileNameOf(recipe);
  const image = cached(name, () => build(recipe));
  writeFileSync(`dist/cli/${name}`, image);
  writeFileSync(
    `dist/web/assets/${name}`,
    cached(`${name}.gz`, () => gzipSync(image)),
  );
}

function cached(name: string, make: () => Uint8Array): Uint8Array {
  const path = `${CACHE}/${name}`;
  if (!existsSync(path)) {
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(`${path}.${process.pid}`, make());
    renameSync(`${path}.${process.pid}`, path);
  }
  return readFileSync(path);
}

function build(recipe: FiledRecipe): Uint8Array {
  const engine = finish(buildTables(recipe));
  if (checksumOf(engine) === recipe.checksum) return engine.image;
  throw new Error(
    `The ${recipe.rule} tables have changed. recipes.ts should say ${engine.image.length}, "${checksumOf(engine)}".`,
  );
}
