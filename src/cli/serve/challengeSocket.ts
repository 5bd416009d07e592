import type { Socket } from "node:net";
import type { Challenge } from "../../sessions/flags";
import { LINE_TOO_LONG } from "../../sessions/lines";
import { PAUSE_MS, type Server } from "../../sessions/session";
import { DO, IAC, INTERRUPT, SUPPRESS_GO_AHEAD, type TelnetCommand, TIMING_MARK, WILL } from "../../sessions/telnet";
import { TelnetOptions } from "../../sessions/telnetOptions";
import { SocketLines } from "../socketLines";
import { addressOf, closeGently } from "./sockets";
import type { Visits } from "./visits";

/** After this many lines, other clients get their turn. */
const LINES_PER_TURN = 200;

/**
 * Puts a challenge behind a socket. The socket is read only while no line waits, and lines are answered only while the
 * client takes the answers, so a client that never reads holds one chunk of input and one buffer of output.
 */
export function serveChallenge(socket: Socket, challenge: Challenge, server: Server, visits: Visits): void {
  const reader = new SocketLines();
  // The client keeps its own echo and line editing.
  const options = new TelnetOptions({ ours: [SUPPRESS_GO_AHEAD], theirs: [SUPPRESS_GO_AHEAD] });
  let lines: string[] = [];
  let next = 0;
  let isResting = false;
  let hasInputEnded = false;

  const visit = visits.begin(challenge, addressOf(socket), {
    name: () => server.name,
    dismiss: (cause, reason) =>
      cause === "other"
        ? close(`${reason}\n`, "server shut down")
        : close(server.timeOut(reason), `timed out: ${reason}`),
  });

  function close(lastWords: string, outcome: string): void {
    visit.end(outcome);
    closeGently(socket, lastWords);
  }

  function rest(wait: (resume: () => void) => void): void {
    isResting = true;
    socket.pause();
    wait(() => {
      isResting = false;
      proceed();
    });
  }

  const proceed = visit.guard(() => {
    if (isResting || !socket.writable) return;
    let text = "";
    let afterPause: string | undefined;
    for (const last = Math.min(lines.length, next + LINES_PER_TURN); next < last && !afterPause; ) {
      const answer = server.answer(lines[next++]);
      text += answer.text;
      afterPause = answer.afterPause;
      if (answer.isValid) visit.keepAlive();
      if (answer.outcome) return close(text, answer.outcome);
    }
    const hasRoom = text === "" || socket.write(text);

    if (afterPause)
      rest((resume) => setTimeout(() => (socket.writable ? socket.write(afterPause, resume) : resume()), PAUSE_MS));
    else if (!hasRoom) rest((resume) => socket.once("drain", resume));
    else if (next < lines.length) rest(setImmediate);
    else if (reader.hasOverflowed) close(`${LINE_TOO_LONG}\n`, "sent a line over 128 KiB");
    else if (hasInputEnded) close("", "left");
    else socket.resume();
  });

  function obey(command: TelnetCommand): void {
    if (command.kind === "command" && command.code === INTERRUPT) close("", "left");
    if (command.kind !== "option") return;
    // After Ctrl-C or Ctrl-Z, telnet asks for a timing mark, and throws all output away until it gets one.
    const wantsMark = command.verb === DO && command.option === TIMING_MARK;
    const answer = wantsMark ? [IAC, WILL, TIMING_MARK] : options.answer(command);
    if (answer.length > 0 && socket.writable && !socket.writableNeedDrain) socket.write(Uint8Array.from(answer));
  }

  function take(more: string[]): void {
    lines = next < lines.length ? lines.slice(next).concat(more) : more;
    next = 0;
    proceed();
  }

  socket.on(
    "data",
    visit.guard((bytes: Buffer) => take(reader.readBytes(bytes, obey))),
  );
  socket.on("end", () => {
    hasInputEnded = true;
    take(reader.end());
  });
  socket.on("close", () => visit.end("left"));
  socket.write(server.greeting);
}
