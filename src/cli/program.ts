import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { causeOf, codeOf, EXIT_BAD_INPUT, EXIT_FAILED, Failure } from "./failure";
import { warn } from "./statusLine";

/** Runs whichever of the commands the process's arguments name. */
export function run(commands: readonly ((program: Command) => void)[]): void {
  const program = new Command("plyground")
    .description("A playground for game search: tic-tac-toe, the knight-move 15-puzzle and snake.")
    .version(version)
    .exitOverride();
  for (const add of commands) add(program);

  // A reader such as `head` may leave early, which is no fault.
  process.stdout.on("error", (error) => {
    if (codeOf(error) !== "EPIPE") report(error);
    if (program.args[0] !== "serve") process.exit();
  });
  // With standard error gone there is nowhere left to complain, and a server should keep serving.
  process.stderr.on("error", () => {});
  process.on("uncaughtException", (error) => {
    // Work that was under way beside the first failure usually ends for the same cause.
    if (process.exitCode !== EXIT_FAILED) report(error);
    process.exit();
  });
  program.parseAsync().catch(report);
}

function report(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
    return;
  }
  warn(error instanceof Failure ? error.message : `plyground failed: ${causeOf(error)}`);
  process.exitCode = error instanceof Failure ? error.exitCode : EXIT_FAILED;
}
