import { Argument, type Command } from "commander";
import { GAMES } from "../../games/table";
import { wholeNumber } from "../options";

export function addAnalyse(program: Command): void {
  const names = GAMES.filter(({ twoPlayer }) => twoPlayer).map(({ name }) => name);
  program
    .command("analyse")
    .description("score positions of a two-player game under perfect play, for the player to move")
    .addArgument(new Argument("<game>", "what is played").choices(names))
    .argument("[file]", "a position a line, or - for standard input", "-")
    .option("--outcome", "give only 1, 0 or -1, which is quicker")
    .option("--all", "score each move")
    .option("--json", "print a line of JSON for each position")
    .option("--jobs <n>", "positions to solve at once (default: one a core, up to 8)", wholeNumber(1, 256))
    .action(async (game, file, options) => (await import("./analyse")).analyse(game, file, options));
}
