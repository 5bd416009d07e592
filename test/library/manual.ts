import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect } from "vitest";

const EXAMPLES = [...readFileSync("docs/library.md", "utf8").matchAll(/```ts\n(.*?)```/gs)].map(([, code]) => code);

/** In a project that has installed the package: each example must pass the type checker, and print what it says. */
export function expectExamplesToRun(home) {
  const node = (...words) => execFileSync(process.execPath, words, { cwd: home, encoding: "utf8" });
  expect(EXAMPLES.length).toBeGreaterThan(0);
  for (const [at, code] of EXAMPLES.entries()) writeFileSync(join(home, `example${at}.mts`), code);
  const compilerOptions = { strict: true, module: "nodenext", target: "es2022", types: [] };
  writeFileSync(join(home, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  node(resolve("node_modules/typescript/bin/tsc"));
  for (const [at, code] of EXAMPLES.entries()) {
    const promised = [...code.matchAll(/console\.log.*; \/\/ (.*)/g)].map(([, line]) => `${line}\n`);
    expect(node(`example${at}.mjs`)).toBe(promised.join(""));
  }
}
