import { type Command, Option } from "commander";
import { RULES } from "../../games/puzzle/rules";
import { HEURISTICS, MAX_WEIGHT } from "../../games/puzzle/setup";
import { ALGORITHMS } from "../../search/strategy";
import { decimal, wholeNumber } from "../options";

export function addSolve(program: Command): void {
  program
    .command("solve")
    .description("print a shortest solution for each board, one letter a line")
    .argument("[file]", "the boards; - is standard input", "-")
    .addOption(new Option("--rule <rule>", "how tiles move").choices(RULES).default("knight"))
    .option(
      "--goal <goal>",
      "blank-first, blank-last, snail or a board (default: blank-first for knight, blank-last for classic)",
    )
    .option("--json", "print a line of JSON for each board")
    .addOption(new Option("--algorithm <name>", "a textbook search in place of the tuned solver").choices(ALGORITHMS))
    .addOption(new Option("--heuristic <name>", "its heuristic (default: patterns)").choices(HEURISTICS))
    .option("--weight <w>", "A* ranks by g + w × h (default: 1)", decimal(0, MAX_WEIGHT))
    .option("--max-nodes <n>", "give a board up after this many nodes", wholeNumber(1, Number.MAX_SAFE_INTEGER))
    .action(async (file: string, options) => (await import("./solve")).solve(file, options));
}
