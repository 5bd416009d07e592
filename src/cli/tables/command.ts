import { type Command, Option } from "commander";
import { RULES } from "../../games/puzzle/rules";

export function addTables(program: Command): void {
  program
    .command("tables")
    .description("build the solver's large tables, into PLYGROUND_CACHE or the system's cache folder")
    .addOption(new Option("--rule <rule>", "only this rule's").choices(RULES))
    .option("--remove", "remove them, and any from other versions")
    .action(async (options) => (await import("./tables")).tables(options));
}
