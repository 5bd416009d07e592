import { once } from "node:events";
import type { Socket } from "node:net";
import { cleanName } from "../../common/text";
import { RESTORE_SCREEN } from "../../sessions/snake/screen";
import * as telnet from "../../sessions/telnet";
import { causeOf, EXIT_FAILED, Failure } from "../failure";
import { type Address, makeAddress } from "../options";
import { type ConnectionOptions, withRetries } from "./connection";

const { IAC, DO, WILL, WINDOW_SIZE, ENVIRONMENT } = telnet;
const CTRL_C = 3;
const CTRL_D = 4;
/** How long the server has to say goodbye. */
const GOODBYE_MS = 500;

/** Just enough of a telnet client for snake. */
export async function playSnake(
  server: Address,
  options: ConnectionOptions & { readonly name?: string },
): Promise<void> {
  const problem = await withRetries(server, options, async (socket, patience) => {
    await once(socket, "readable");
    clearTimeout(patience);
    return await relay(socket, cleanName(options.name ?? ""));
  });
  if (problem) throw new Failure(`${makeAddress(server)}: ${problem}.`, EXIT_FAILED);
}

/** Joins the terminal to the socket until either side leaves, and returns what went wrong, if anything. */
async function relay(socket: Socket, name: string): Promise<string | undefined> {
  const { stdin, stdout } = process;
  const reader = new telnet.TelnetReader();
  const send = (bytes: readonly number[]): boolean => socket.writable && socket.write(Uint8Array.from(bytes));
  let isGame = false;
  let isLeaving = false;
  let recent = "";

  function sendSize(): void {
    const { columns = 0, rows = 0 } = stdout;
    send(telnet.subnegotiation(WINDOW_SIZE, [columns >> 8, columns & 255, rows >> 8, rows & 255]));
  }

  function obey(command: telnet.TelnetCommand): void {
    isGame = true;
    if (command.kind !== "option" || command.verb !== DO) return;
    if (command.option === WINDOW_SIZE) {
      send([IAC, WILL, WINDOW_SIZE]);
      sendSize();
      stdout.off("resize", sendSize).on("resize", sendSize);
    } else if (command.option === ENVIRONMENT && name) {
      // IS VAR "USER" VALUE name.
      send([IAC, WILL, ENVIRONMENT, ...telnet.subnegotiation(ENVIRONMENT, [0, 0, ...Buffer.from(`USER\x01${name}`)])]);
    }
  }

  function leave(): void {
    isLeaving = true;
    send([CTRL_C]);
    setTimeout(() => socket.destroy(), GOODBYE_MS).unref();
  }

  process.on("SIGINT", leave).on("SIGTERM", leave).on("SIGHUP", leave);
  stdin.setRawMode?.(true);
  stdin.on("data", (keys: Buffer) => (keys.includes(CTRL_C) || keys.includes(CTRL_D) ? leave() : send([...keys])));
  let problem: string | undefined;
  try {
    for await (const bytes of socket) {
      const text = Buffer.from(reader.read(bytes, obey));
      stdout.write(text);
      recent = (recent + text.toString("latin1")).slice(-400);
      if (!isGame) break;
    }
  } catch (error) {
    problem = causeOf(error);
  }
  stdin.setRawMode?.(false);
  stdin.destroy();

  if (!isGame) return problem ?? "no snake game began";
  // Leaving the alternate screen twice would move the cursor back over the server's last words.
  if (recent.includes("\x1b[?1049l")) return undefined;
  stdout.write(RESTORE_SCREEN);
  return isLeaving ? undefined : (problem ?? "the server hung up");
}
