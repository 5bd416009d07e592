import type { IncomingMessage, Server } from "node:http";
import type { Socket } from "node:net";
import { type WebSocket, WebSocketServer } from "ws";
import { timeIsUp } from "../../sessions/session";
import type { Arena } from "../../sessions/snake/arena";
import { ARENA_PATH, MAX_MESSAGE_BYTES } from "../../sessions/snake/messages";
import { WebVisitor } from "../../sessions/snake/webVisitor";
import { addressOf, closeGently } from "./sockets";
import type { Visits } from "./visits";
import { plainResponse } from "./web";

const MAX_UNSENT_BYTES = 64 * 1024;
const GOING_AWAY = 1001;
const POLICY_VIOLATION = 1008;

/** Lets the page into the arena over a WebSocket. */
export function acceptVisitors(web: Server, arena: Arena, visits: Visits): void {
  const sockets = new WebSocketServer({
    noServer: true,
    maxPayload: MAX_MESSAGE_BYTES,
    clientTracking: false,
    // One message a turn of the event loop, so that a flood of them cannot hold up the clock.
    allowSynchronousEvents: false,
    // Pongs would pile up without limit for a peer that pings and never reads.
    autoPong: false,
  });
  web.on("upgrade", (request: IncomingMessage, socket: Socket, head: Buffer) => {
    if (request.url !== `/${ARENA_PATH}`)
      closeGently(socket, plainResponse("404 Not Found", "There is no such WebSocket."));
    else if (!isSameOrigin(request))
      closeGently(socket, plainResponse("403 Forbidden", "The origin must match the host."));
    else
      sockets.handleUpgrade(request, socket, head, (webSocket) =>
        serveVisitor(webSocket, addressOf(socket), arena, visits),
      );
  });
}

/** Browsers let any site open a WebSocket to any host, so the server must turn other sites away. */
function isSameOrigin({ headers: { origin = "", host } }: IncomingMessage): boolean {
  return URL.canParse(origin) && new URL(origin).host === host?.toLowerCase();
}

function serveVisitor(socket: WebSocket, address: string, arena: Arena, visits: Visits): void {
  const visit = visits.begin("snake", address, {
    name: () => visitor.name,
    dismiss(cause, reason) {
      if (cause === "idle") return visitor.unseat(`You are watching now: ${reason}.`);
      if (cause === "time") socket.close(POLICY_VIOLATION, timeIsUp(reason));
      else socket.close(GOING_AWAY, reason);
      end(visitor.outcome);
    },
  });
  const isCongested = (): boolean => socket.bufferedAmount > MAX_UNSENT_BYTES;
  const visitor: WebVisitor = new WebVisitor(arena, {
    send: (text) => socket.send(text),
    isCongested,
    keepAlive: visit.keepAlive,
    guard: visit.guard,
    close(outcome) {
      visit.end(outcome);
      socket.close(POLICY_VIOLATION, outcome);
    },
  });
  socket.on(
    "message",
    visit.guard((data) => visitor.receive(String(data))),
  );
  socket.on("ping", (data) => isCongested() || socket.pong(data));
  // `ws` closes the socket itself, with the code that tells the cause, such as 1009 for a message that is too large.
  socket.on("error", (error) => end(error.message));
  socket.on("close", () => end(visitor.outcome));

  /** The seat is freed at once: a peer may take its time over the closing handshake. */
  function end(outcome: string): void {
    visitor.close();
    visit.end(outcome);
  }
}
