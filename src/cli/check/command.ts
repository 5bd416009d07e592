import { type Command, Option } from "commander";
import { DEFAULT_CHECK_SEED, TASKS } from "../../marking/tasks";
import { listOf, seed, wholeNumber } from "../options";

export function addCheck(program: Command): void {
  program
    .command("check")
    .description("mark students' own searches, and show the smallest case that breaks each")
    .argument("<entry...>", "a .py or .js file, or a folder or a zip of a class's; NAME=ENTRY names it")
    .option(
      "--tasks <list>",
      `those that must be there, of ${TASKS.join(",")} (default: those that a file defines)`,
      listOf(TASKS),
    )
    .option("--seed <n>", "the same files and seed give the same marks", seed, DEFAULT_CHECK_SEED)
    .addOption(new Option("--json", "print a line of JSON for each entrant and task").conflicts(["csv", "gradescope"]))
    .addOption(new Option("--csv", "print the table as CSV").conflicts("gradescope"))
    .option("--gradescope", "print one entrant's results.json")
    .option("--jobs <n>", "entrants to mark at once (default: one a core, up to 8)", wholeNumber(1, 256))
    .action(async (entries, options) => (await import("./check")).check(entries, options));
}
