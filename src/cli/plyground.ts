#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { QUINE_LINES } from "../quine/text";
import { causeOf, codeOf, EXIT_BAD_INPUT, EXIT_FAILED, Failure } from "./failure";
import { addLeague } from "./league/command";
import { addPlay } from "./play/command";
import { addSearch } from "./search/command";
import { addServe } from "./serve/command";
import { addSolve } from "./solve/command";
import { warn } from "./statusLine";

// Each command loads its own code when it runs, so that `solve` starts quickly.
const program = new Command("plyground")
  .description("A playground for game search: tic-tac-toe, the knight-move 15-puzzle and snake.")
  .version(version)
  .exitOverride();

addServe(program);
addSearch(program);
addSolve(program);
addPlay(program);
addLeague(program);
program
  .command("quine")
  .description("print the snake quine")
  .action(() => console.log(QUINE_LINES.join("\n")));

function report(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
    return;
  }
  warn(error instanceof Failure ? error.message : `plyground failed: ${causeOf(error)}`);
  process.exitCode = error instanceof Failure ? error.exitCode : EXIT_FAILED;
}

// A reader such as `head` may leave early, which is no fault.
process.stdout.on("error", (error) => {
  if (codeOf(error) !== "EPIPE") report(error);
  if (program.args[0] !== "serve") process.exit();
});
// With standard error gone there is nowhere left to complain, and a server should keep serving.
process.stderr.on("error", () => {});
process.on("uncaughtException", (error) => {
  report(error);
  process.exit();
});
program.parseAsync().catch(report);
