import { Argument, type Command, Option } from "commander";
import { BOT_KINDS } from "../../games/bot";
import { DEFAULT_TIMEOUT_MS } from "../../games/snake/battlesnake";
import { MAX_TICKS } from "../../games/snake/recording";
import { MAX_SIDE, MIN_SIDE } from "../../games/snake/schema";
import { SNAKE_RULES } from "../../games/snake/world";
import { DEFAULT_GAMES, DEFAULT_SEED, LEAGUE_LIMITS } from "../../league/league";
import { seed, size, wholeNumber } from "../options";

export function addLeague(program: Command): void {
  program
    .command("league")
    .description("rank bots by playing them against each other")
    .addArgument(new Argument("<game>", "what they play").choices(BOT_KINDS))
    .argument(
      "<entry...>",
      "a built-in player, a .js file, an exported bot, a folder of those, or a Battlesnake's address; NAME=ENTRY names it",
    )
    .option(
      "--games <n>",
      "rounds a pair, games of snake, or boards",
      wholeNumber(1, LEAGUE_LIMITS.games),
      DEFAULT_GAMES,
    )
    .option("--seed <n>", "the same entrants and seed give the same table", seed, DEFAULT_SEED)
    .addOption(new Option("--json", "print a line of JSON for each entrant").conflicts("csv"))
    .option("--csv", "print the table as CSV")
    .option("--jobs <n>", "games to play at once (default: one a core)", wholeNumber(1, 256))
    .optionsGroup("Snake:")
    .addOption(new Option("--rules <rules>", "all on one field, or each alone (default: battle)").choices(SNAKE_RULES))
    .option("--size <WxH>", "the field (default: 32x20, or 16x16 solo)", size(MIN_SIDE, MAX_SIDE))
    .option("--ticks <n>", `the longest game (default: 300, or ${MAX_TICKS} solo)`, wholeNumber(1, MAX_TICKS))
    .option("--replays <folder>", "write each game as a replay that the page opens")
    .option(
      "--timeout <ms>",
      `the time that an address has to answer (default: ${DEFAULT_TIMEOUT_MS})`,
      wholeNumber(1, 60_000),
    )
    .action(async (game, entries, options) => (await import("./league")).league(game, entries, options));
}
