#!/usr/bin/env node
// The installed command. Scripts start `solve` once a board, and Node takes longer to load and compile modules than a
// board takes to solve. So `solve` comes as one file, with the bytecode that the build's own Node made of it, and so does
// `maze`.
const { existsSync, readFileSync } = require("node:fs");
const { join } = require("node:path");
const { Script } = require("node:vm");

const command = process.argv[2];

if (command === "solve" || command === "maze") {
  const filename = join(__dirname, `${command}.cjs`);
  const bytecode = join(__dirname, `${command}-${process.version}-${process.platform}-${process.arch}.bytecode`);
  const script = new Script(`(function (require, __filename) {${readFileSync(filename, "utf8")}\n})`, {
    filename,
    cachedData: existsSync(bytecode) ? readFileSync(bytecode) : undefined,
  });
  module.exports = { script, bytecode };
  script.runInThisContext()(require, filename);
} else {
  import(require("node:url").pathToFileURL(join(__dirname, "plyground.js")).href);
}
