import type { Socket } from "node:net";
import type { Gate } from "./gate";

/** How long a peer has to take the last words and hang up. */
const LINGER_MS = 10_000;

export function addressOf(socket: Socket): string {
  return (socket.remoteAddress ?? "unknown").replace(/^::ffff:/, "");
}

/** Closing a socket with input unread would reset it, and destroy the last words on their way. So it is drained first. */
export function closeGently(socket: Socket, lastWords = ""): void {
  if (socket.destroyed || socket.writableEnded) return;
  socket.removeAllListeners("data");
  socket.end(lastWords);
  socket.resume();
  const linger = setTimeout(() => socket.destroy(), LINGER_MS).unref();
  socket.once("close", () => clearTimeout(linger));
}

/** Passes a new socket through a gate, and returns the reason if it is refused. */
export function admit(socket: Socket, gate: Gate): string | undefined {
  // Every error is followed by `close`, which is what sessions listen for.
  socket.on("error", () => socket.destroy());
  const address = addressOf(socket);
  const refusal = gate.enter(address);
  if (!refusal) socket.once("close", () => gate.leave(address));
  return refusal;
}
