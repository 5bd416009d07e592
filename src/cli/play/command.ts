import { type Command, Option } from "commander";
import { PLAYERS } from "../../games/tictactoe/roster";
import { type Address, address, seconds, seed, wholeNumber } from "../options";

export function addPlay(program: Command): void {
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
    .action(async (server: Address, options) => (await import("./challenges")).playMatch(server, options));

  playCommand("puzzle", "answer the knight puzzles")
    .option("--json", "print the result as JSON")
    .action(async (server: Address, options) => (await import("./challenges")).playPuzzle(server, options));

  playCommand("snake", "join a snake battle; arrows or WASD steer, and Ctrl-C leaves").action(
    async (server: Address, options) => (await import("./snake")).playSnake(server, options),
  );
}
