import { type Command, Option } from "commander";
import { MAX_SNAKES } from "../../games/snake/world";
import { PLAYERS } from "../../games/tictactoe/roster";
import { listOf, port, seconds, seed, wholeNumber } from "../options";
import { SERVICE_NAMES, SERVICES } from "./settings";

export function addServe(program: Command): void {
  const serve = program
    .command("serve")
    .description("serve the page, both challenges and the snake arena")
    .option("--host <address>", "the address to listen on; 0.0.0.0 opens it to the network", "127.0.0.1");
  for (const { flag, defaultPort, title } of Object.values(SERVICES)) {
    serve.option(`${flag} <port>`, `the port of ${title}; 0 picks a free one (default: ${defaultPort})`, port);
  }
  serve
    .option("--rounds <n>", "rounds in a match", wholeNumber(1, 1_000_000), 500)
    .addOption(new Option("--opponent <name>", "the server's player in a match").choices(PLAYERS).default("house"))
    .option("--boards <n>", "boards in the puzzle challenge", wholeNumber(1, 1_000_000), 100)
    .option("--bots <n>", "bots in the snake arena", wholeNumber(0, MAX_SNAKES), 0)
    .option(
      "--snake-bot <entry>",
      "seat a bot in the arena: a built-in, a file, a folder or a Battlesnake's address; may be repeated",
      (entry: string, earlier: readonly string[] = []) => [...earlier, entry],
    )
    .addOption(new Option("--match-flag <text>", "the match's flag; random if not given").env("PLYGROUND_MATCH_FLAG"))
    .addOption(
      new Option("--puzzle-flag <text>", "the puzzle's flag; random if not given").env("PLYGROUND_PUZZLE_FLAG"),
    )
    .option("--only <services>", `start only these of ${SERVICE_NAMES}`, listOf(SERVICE_NAMES))
    .option("--idle-timeout <seconds>", "end a session with no valid input for this long", seconds, 300)
    .option("--time-limit <seconds>", "end every session after this long", seconds)
    .option(
      "--max-per-address <n>",
      "connections to a port from one address, loopback excepted",
      wholeNumber(1, 1000),
      100,
    )
    .option("--seed <n>", "give the nth connection the same game every time", seed)
    .option("--json", "print the ports, then each finished session, as lines of JSON")
    .action(async (options) => (await import("./serve")).serve(options));
}
