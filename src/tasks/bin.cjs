// Installs the command's launcher, and solves one board with it, to keep the bytecode of all that a run compiles.
const { execFileSync } = require("node:child_process");
const { copyFileSync, writeFileSync } = require("node:fs");
const { resolve } = require("node:path");

const BIN = resolve("dist/cli/bin.cjs");

if (process.argv[2] === "solve") {
  const { script, bytecode } = /** @type {{ script: import("node:vm").Script, bytecode: string }} */ (require(BIN));
  process.on("exit", () => writeFileSync(bytecode, script.createCachedData()));
} else {
  copyFileSync("src/cli/bin.cjs", BIN);
  execFileSync(process.execPath, [__filename, "solve"], { input: "7 5 10 3\n12 6 8 2\n15 11 4 13\n1 9 14 0\n" });
}
