// Installs the command's launcher, and solves a board and a maze with it, to keep the bytecode of all that a run compiles.
const { execFileSync } = require("node:child_process");
const { copyFileSync, rmSync, writeFileSync } = require("node:fs");
const { resolve } = require("node:path");

const BIN = resolve("dist/cli/bin.cjs");

if (process.argv[2]) {
  const { script, bytecode } = /** @type {{ script: import("node:vm").Script, bytecode: string }} */ (require(BIN));
  process.on("exit", () => writeFileSync(bytecode, script.createCachedData()));
} else {
  copyFileSync("src/cli/bin.cjs", BIN);
  execFileSync(process.execPath, [__filename, "solve"], { input: "7 5 10 3\n12 6 8 2\n15 11 4 13\n1 9 14 0\n" });
  const map = resolve("dist/cli/warm-up.map");
  writeFileSync(map, "type octile\nheight 3\nwidth 3\nmap\n...\n.@.\n...\n");
  const query = "version 1\n0 warm-up.map 3 3 0 0 2 2 4\n";
  execFileSync(process.execPath, [__filename, "maze", map, "--scenario", "-", "--json"], {
    input: query,
    stdio: "pipe",
  });
  rmSync(map);
}
