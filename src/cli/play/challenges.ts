import type { Socket } from "node:net";
import { seeded } from "../../common/random";
import { cleanName, quote } from "../../common/text";
import { plural } from "../../common/words";
import { createPlayer } from "../../games/tictactoe/players";
import type { PlayerName } from "../../games/tictactoe/roster";
import { finish } from "../../search/job";
import { MatchClient } from "../../sessions/match/client";
import { PUZZLE, PuzzleClient } from "../../sessions/puzzle/client";
import { type Client, isDismissal, ProtocolError } from "../../sessions/session";
import { unguessableSeed } from "../entropy";
import { EXIT_FAILED } from "../failure";
import type { Address } from "../options";
import { SocketLines } from "../socketLines";
import { bar, clearStatus, showStatus } from "../statusLine";
import { useTables } from "../tables/files";
import { type ConnectionOptions, withRetries } from "./connection";

interface PlayOptions extends ConnectionOptions {
  readonly json?: boolean;
}

interface MatchOptions extends PlayOptions {
  readonly name?: string;
  readonly player: PlayerName;
  readonly seed?: number;
}

export async function playMatch(server: Address, options: MatchOptions): Promise<void> {
  const name = cleanName(options.name ?? "") || "plyground";
  const seed = options.seed === undefined ? unguessableSeed() : [options.seed];
  const result = await withRetries(server, options, (socket, patience) =>
    follow(new MatchClient(name, createPlayer(options.player, seeded(...seed))), socket, patience),
  );
  const { score, opponentScore, wins, draws, losses } = result;
  const summary = `${score.toFixed(1)} points to the server's ${opponentScore.toFixed(1)}: ${wins} won, ${draws} drawn, ${losses} lost.`;
  print(result, summary, options);
}

export async function playPuzzle(server: Address, options: PlayOptions): Promise<void> {
  useTables(PUZZLE, true);
  const result = await withRetries(server, options, (socket, patience) => follow(new PuzzleClient(), socket, patience));
  print(
    result,
    `${result.solved} ${plural(result.solved, "board")} answered, in ${result.moves} ${plural(result.moves, "move")}.`,
    options,
  );
}

function print(result: { flag: string | null }, summary: string, { json }: PlayOptions): void {
  clearStatus();
  console.log(json ? JSON.stringify(result) : `${summary}\n${result.flag ?? "No flag."}`);
  if (result.flag === null) process.exitCode = EXIT_FAILED;
}

/** Lets a client talk on a socket until it has its result. */
async function follow<Result>(client: Client<Result>, socket: Socket, patience: NodeJS.Timeout): Promise<Result> {
  const reader = new SocketLines();
  let lastLine = "";

  function hear(lines: readonly string[]): void {
    for (const line of lines) {
      if (client.isFinished) return;
      if (isDismissal(line)) throw new Error(`the server said ${quote(line)}`);
      lastLine = line || lastLine;
      const reply = finish(client.hear(line));
      if (reply === "") continue;
      socket.write(reply);
      patience.refresh();
    }
    if (reader.hasOverflowed) throw new ProtocolError("it sent a line longer than 128 KiB");
    showStatus(() => bar(client.progress.done, client.progress.total));
  }

  let failure: unknown;
  try {
    for await (const bytes of socket) {
      hear(reader.readBytes(bytes));
      if (client.isFinished) return client.result;
    }
  } catch (error) {
    if (error instanceof ProtocolError) throw error;
    failure = error;
  }
  // A flag may come with no line ending. Any other unfinished line was merely cut off.
  hear(reader.end().filter((line) => /\}\s*$/.test(line)));
  if (client.hasResult) return client.result;
  const { done, total } = client.progress;
  throw failure ?? new Error(`the server hung up at ${done} of ${total}${lastLine && `, after ${quote(lastLine)}`}`);
}
