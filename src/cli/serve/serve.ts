import { seeded } from "../../common/random";
import { printable } from "../../common/text";
import type { Entrant } from "../../games/descriptor";
import { snake } from "../../games/snake/descriptor";
import { MAX_SNAKES } from "../../games/snake/world";
import { isUnbeatable } from "../../games/tictactoe/roster";
import { CHALLENGES, type Challenge, randomFlag } from "../../sessions/flags";
import { unguessableSeed } from "../entropy";
import { EXIT_BAD_INPUT, Failure } from "../failure";
import { readEntries } from "../league/entries";
import { warn } from "../statusLine";
import { banner } from "./banner";
import { startHost } from "./host";
import type { Settings } from "./settings";
import type { LogEntry } from "./visits";

export async function serve(settings: Settings): Promise<void> {
  const given = { match: settings.matchFlag, puzzle: settings.puzzleFlag };
  const flagOf = (challenge: Challenge): string => {
    const flag = given[challenge] ?? randomFlag(challenge, seeded(...unguessableSeed()));
    if (flag.trim() !== "" && flag === printable(flag)) return flag;
    throw new Failure(`The ${challenge} flag must be one line of text, and not empty.`, EXIT_BAD_INPUT);
  };
  const flags = { match: flagOf("match"), puzzle: flagOf("puzzle") };

  function log(entry: LogEntry): void {
    // A winner could give the flag as a name.
    const name = Object.values(flags).some((flag) => entry.name.includes(flag.slice(0, 32))) ? "(a flag)" : entry.name;
    const { time, service, address, outcome } = entry;
    const line = `${time}  ${service.padEnd(6)}  ${address}  ${JSON.stringify(name)}  ${outcome}`;
    console.log(settings.json ? JSON.stringify({ ...entry, name }) : line);
  }

  const { ports, warnings, stop } = await startHost(settings, flags, await readSnakeBots(settings), log);
  // Under `npm start` one Ctrl-C arrives twice, from the terminal and from the parent.
  process.on("SIGINT", stop).on("SIGTERM", stop).on("SIGHUP", stop);

  console.log(settings.json ? JSON.stringify(ports) : banner(settings.host, ports));
  const tell = settings.json ? warn : console.log;
  for (const challenge of CHALLENGES) {
    if (ports[challenge] !== null && given[challenge] === undefined)
      tell(`The ${challenge} flag is ${flags[challenge]}`);
  }
  for (const warning of warnings) warn(warning);
  if (ports.match !== null && isUnbeatable(settings.opponent)) {
    warn(`Warning: ${settings.opponent} never loses, so nobody can win the match's flag.`);
  }
}

async function readSnakeBots({ snakeBot = [], bots, only }: Settings): Promise<Entrant[]> {
  if (snakeBot.length > 0 && only && !only.includes("snake")) {
    throw new Failure("--snake-bot needs the arena: add snake to --only.", EXIT_BAD_INPUT);
  }
  const entrants = await readEntries(snake, snakeBot);
  if (entrants.length + bots <= MAX_SNAKES) return entrants;
  throw new Failure(`The arena holds ${MAX_SNAKES} snakes, not ${entrants.length + bots} bots.`, EXIT_BAD_INPUT);
}
