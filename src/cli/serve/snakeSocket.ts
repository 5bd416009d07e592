import type { Socket } from "node:net";
import { QUINE_LINES } from "../../quine/text";
import { timeIsUp } from "../../sessions/session";
import { ARENA_FULL, type Arena } from "../../sessions/snake/arena";
import { TelnetPlayer } from "../../sessions/snake/telnetPlayer";
import { addressOf, closeGently } from "./sockets";
import type { Visits } from "./visits";

/** More than anyone types at once. A client that sends more is read only every `FLOOD_REST_MS`, or it would hold up the clock. */
const FLOOD_BYTES = 1024;
const FLOOD_REST_MS = 100;

export function serveTelnet(socket: Socket, arena: Arena, visits: Visits): void {
  const seat = arena.enter("");
  if (!seat) {
    closeGently(socket, `${ARENA_FULL}\r\n`);
    return;
  }
  const visit = visits.begin("snake", addressOf(socket), {
    name: () => seat.name,
    dismiss: (cause, reason) => player.close(cause === "other" ? reason : timeIsUp(reason)),
  });
  const player = new TelnetPlayer(arena, seat, QUINE_LINES, {
    send: (data) => socket.writable && socket.write(data),
    isCongested: () => socket.writableNeedDrain,
    keepAlive: visit.keepAlive,
    guard: visit.guard,
    close(outcome) {
      visit.end(outcome);
      closeGently(socket);
    },
  });
  socket.on(
    "data",
    visit.guard((bytes: Buffer) => {
      player.receive(bytes);
      if (bytes.length < FLOOD_BYTES || !socket.writable) return;
      socket.pause();
      setTimeout(() => socket.resume(), FLOOD_REST_MS);
    }),
  );
  socket.on("end", () => player.close()).on("close", () => player.close());
}
