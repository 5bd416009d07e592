import { Argument, type Command, InvalidArgumentError, Option } from "commander";
import { sentence } from "../../common/words";
import { fileSettingOf, type GameDescriptor } from "../../games/descriptor";
import { GAMES, gameNamed } from "../../games/table";
import { languageOfFile } from "../../league/handIns/fileNames";
import { DEFAULT_GAMES, DEFAULT_SEED, LEAGUE_LIMITS } from "../../league/league";
import { DEFAULT_MEMORY_MB } from "../../league/memory";
import { EXIT_BAD_INPUT, Failure } from "../failure";
import { decimal, seed, wholeNumber } from "../options";

export const DEFAULT_TIMEOUT_MS = 500;

/** The flags that only some games take. */
function flagsOf({ settings, replayFile, takesServers }: GameDescriptor): Option[] {
  const flags = settings
    .filter(({ file }) => !file)
    .map(({ name, placeholder, help, faultIn }) =>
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

/** A rules file stands for the name of the game that takes one. */
const NAMES = GAMES.filter((game) => !fileSettingOf(game)).map(({ name }) => name);

function gameArgument(text: string): string {
  if (NAMES.includes(text) || languageOfFile(text)) return text;
  throw new InvalidArgumentError(`Allowed choices are ${NAMES.join(", ")}, or a .py or .js file of rules.`);
}

export function addLeague(program: Command): void {
  const command = program
    .command("league")
    .description("rank bots by playing them against each other")
    .addArgument(
      new Argument("<game>", `what they play: ${NAMES.join(", ")}, or a .py or .js file of rules`).argParser(
        gameArgument,
      ),
    )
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

  const gamesByFlag = new Map<string, GameDescriptor[]>();
  for (const game of GAMES) {
    for (const flag of flagsOf(game)) {
      if (!gamesByFlag.has(flag.name())) command.optionsGroup(`${game.title}:`).addOption(flag);
      gamesByFlag.set(flag.name(), [...(gamesByFlag.get(flag.name()) ?? []), game]);
    }
  }

  command.action(async (name, entries, options) => {
    const game = NAMES.includes(name) ? gameNamed(name) : (GAMES.find(fileSettingOf) as GameDescriptor);
    for (const [flag, games] of gamesByFlag) {
      const names = games.map((each) => (fileSettingOf(each) ? "a rules file" : each.name));
      if (options[flag] !== undefined && !games.includes(game))
        throw new Failure(`--${flag} is only for ${names.join(" and ")}.`, EXIT_BAD_INPUT);
    }
    const chosen = Object.fromEntries(game.settings.map((setting) => [setting.name, options[setting.name]]));
    const setting = fileSettingOf(game);
    if (setting) chosen[setting.name] = await (await import("./rulesFile")).readRules(setting, name);
    await (await import("./league")).league(game, entries, { timeout: DEFAULT_TIMEOUT_MS, ...options, chosen });
  });
}
