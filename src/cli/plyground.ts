#!/usr/bin/env node
import { Command, CommanderError, Option } from "commander";
import { version } from "../../package.json";
import { RULES } from "../games/puzzle/rules";
import { HEURISTICS, MAX_WEIGHT } from "../games/puzzle/setup";
import { MAX_SNAKES } from "../games/snake/world";
import { PLAYERS } from "../games/tictactoe/roster";
import { QUINE_LINES } from "../quine/text";
import { ALGORITHMS } from "../search/strategy";
import { causeOf, codeOf, EXIT_BAD_INPUT, EXIT_FAILED, Failure } from "./failure";
import { type Address, address, decimal, listOf, port, seconds, wholeNumber } from "./options";
import { SERVICE_NAMES, SERVICES } from "./serve/settings";
import { warn } from "./statusLine";

// Each command loads its own code when it runs, so that `solve` starts quickly.
const program = new Command("plyground")
  .description("A playground for game search: tic-tac-toe, the knight-move 15-puzzle and snake.")
  .version(version)
  .exitOverride();

const seed = wholeNumber(0, 2 ** 32 - 1);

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
  .addOption(new Option("--match-flag <text>", "the match's flag; random if not given").env("PLYGROUND_MATCH_FLAG"))
  .addOption(new Option("--puzzle-flag <text>", "the puzzle's flag; random if not given").env("PLYGROUND_PUZZLE_FLAG"))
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
  .action(async (options) => (await import("./serve/serve")).serve(options));

program
  .command("solve")
  .description("print a shortest solution for each board, one letter a line")
  .argument("[file]", "the boards; - is standard input", "-")
  .addOption(new Option("--rule <rule>", "how tiles move").choices(RULES).default("knight"))
  .option(
    "--goal <goal>",
    "blank-first, blank-last or a board (default: blank-first for knight, blank-last for classic)",
  )
  .option("--json", "print a line of JSON for each board")
  .addOption(new Option("--algorithm <name>", "a textbook search in place of the tuned solver").choices(ALGORITHMS))
  .addOption(new Option("--heuristic <name>", "its heuristic (default: patterns)").choices(HEURISTICS))
  .option("--weight <w>", "A* ranks by g + w × h (default: 1)", decimal(0, MAX_WEIGHT))
  .option("--max-nodes <n>", "give a board up after this many nodes", wholeNumber(1, Number.MAX_SAFE_INTEGER))
  .action(async (file: string, options) => (await import("./solve/solve")).solve(file, options));

const play = program.command("play").description("play on a server, ours or another");

function playCommand(name: string, description: string): Command {
  return play
    .command(name)
    .description(description)
    .argument("<host:port>", "the server", address)
    .option("--name <text>", "your name, where the game has names")
    .option("--retries <n>", "how often to try again when the connection fails", wholeNumber(0, 1000), 3)
    .option("--timeout <seconds>", "how long to wait for a silent server", seconds, 10);
}

playCommand("match", "win the tic-tac-toe match")
  .addOption(new Option("--player <name>", "who plays for you").choices(PLAYERS).default("hunter"))
  .option("--seed <n>", "make the player's choices repeat", seed)
  .option("--json", "print the result as JSON")
  .action(async (server: Address, options) => (await import("./play/challenges")).playMatch(server, options));

playCommand("puzzle", "answer the knight puzzles")
  .option("--json", "print the result as JSON")
  .action(async (server: Address, options) => (await import("./play/challenges")).playPuzzle(server, options));

playCommand("snake", "join a snake battle; arrows or WASD steer, and Ctrl-C leaves").action(
  async (server: Address, options) => (await import("./play/snake")).playSnake(server, options),
);

program
  .command("quine")
  .description("print the snake quine")
  .action(() => console.log(QUINE_LINES.join("\n")));

function report(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
    return;
  }
  warn(error instanceof Failure ? error.message : `plyground failed: ${causeOf(error)}`);
  process.exitCode = error instanceof Failure ? error.exitCode : EXIT_FAILED;
}

// A reader such as `head` may leave early, which is no fault.
process.stdout.on("error", (error) => {
  if (codeOf(error) !== "EPIPE") report(error);
  if (program.args[0] !== "serve") process.exit();
});
// With standard error gone there is nowhere left to complain, and a server should keep serving.
process.stderr.on("error", () => {});
process.on("uncaughtException", (error) => {
  report(error);
  process.exit();
});
program.parseAsync().catch(report);
