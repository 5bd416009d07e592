import { Argument, type Command, InvalidArgumentError, Option } from "commander";
import { sentence } from "../../common/words";
import type { GameDescriptor } from "../../games/descriptor";
import { GAME_NAMES, GAMES, gameNamed } from "../../games/table";
import { DEFAULT_GAMES, DEFAULT_SEED, LEAGUE_LIMITS } from "../../league/league";
import { DEFAULT_MEMORY_MB } from "../../league/memory";
import { EXIT_BAD_INPUT, Failure } from "../failure";
import { decimal, seed, wholeNumber } from "../options";

export const DEFAULT_TIMEOUT_MS = 500;

/** The flags that only some games take. */
function flagsOf({ settings, replayFile, takesServers }: GameDescriptor): Option[] {
  const flags = settings.map(({ name, placeholder, help, faultIn }) =>
    new Option(`--${name} <${placeholder}>`, help).argParser((text) => {
      const fault = faultIn(text);
      if (fault) throw new InvalidArgumentError(sentence(fault));
      return text;
    }),
  );
  if (replayFile) flags.push(new Option("--replays <folder>", "write each game as a replay that the page opens"));
  if (takesServers) {
    const help = `the time that an address has to answer (default: ${DEFAULT_TIMEOUT_MS})`;
    flags.push(new Option("--timeout <ms>", help).argParser(wholeNumber(1, 60_000)));
  }
  return flags;
}

export function addLeague(program: Command): void {
  const command = program
    .command("league")
    .description("rank bots by playing them against each other")
    .addArgument(new Argument("<game>", "what they play").choices(GAME_NAMES))
    .argument(
      "<entry...>",
      "a built-in player, a .py or .js file, an exported bot, a folder or a zip of those, or a Battlesnake's address; NAME=ENTRY names it",
    )
    .option(
      "--games <n>",
      "rounds a pair, games of snake, or boards",
      wholeNumber(1, LEAGUE_LIMITS.games),
      DEFAULT_GAMES,
    )
    .option("--seed <n>", "the same entrants and seed give the same table", seed, DEFAULT_SEED)
    .option(
      "--budget <share>",
      "scale the budget of a bot's call: 0.1 is a tenth (default: 1)",
      decimal(...LEAGUE_LIMITS.budget),
    )
    .option("--record <file>", "write a line of JSON for each game, and go on from what is there")
    .addOption(new Option("--json", "print a line of JSON for each entrant").conflicts("csv"))
    .option("--csv", "print the table as CSV")
    .option("--jobs <n>", "games to play at once (default: one a core)", wholeNumber(1, 256))
    .option(
      "--memory <mb>",
      "play fewer games at once to stay under this",
      wholeNumber(256, 2 ** 20),
      DEFAULT_MEMORY_MB,
    );

  const gamesByFlag = new Map<string, string[]>();
  for (const game of GAMES) {
    for (const flag of flagsOf(game)) {
      if (!gamesByFlag.has(flag.name())) command.optionsGroup(`${game.title}:`).addOption(flag);
      gamesByFlag.set(flag.name(), [...(gamesByFlag.get(flag.name()) ?? []), game.name]);
    }
  }

  command.action(async (name, entries, options) => {
    for (const [flag, games] of gamesByFlag) {
      if (options[flag] !== undefined && !games.includes(name))
        throw new Failure(`--${flag} is only for ${games.join(" and ")}.`, EXIT_BAD_INPUT);
    }
    const game = gameNamed(name);
    const chosen = Object.fromEntries(game.settings.map((setting) => [setting.name, options[setting.name]]));
    await (await import("./league")).league(game, entries, { timeout: DEFAULT_TIMEOUT_MS, ...options, chosen });
  });
}
