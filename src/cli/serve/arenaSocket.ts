import type { IncomingMessage, Server } from "node:http";
import type { Socket } from "node:net";
import { type WebSocket, WebSocketServer } from "ws";
import { timeIsUp } from "../../sessions/session";
import type { Arena } from "../../sessions/snake/arena";
import { ARENA_PATH, type Invitation, MAX_MESSAGE_BYTES } from "../../sessions/snake/messages";
import { WebVisitor } from "../../sessions/snake/webVisitor";
import { isLoopback } from "./gate";
import { faultInOrigin, NOT_UPGRADED } from "./origin";
import { addressOf, closeGently } from "./sockets";
import type { Visits } from "./visits";
import { plainResponse, type Refusal } from "./web";

const MAX_UNSENT_BYTES = 64 * 1024;
const GOING_AWAY = 1001;
const POLICY_VIOLATION = 1008;
/** The log tells of each kind of refusal this often at most, since a page tries again and again. */
const LOG_REFUSAL_MS = 60_000;

/**
 * Lets the page into the arena over a WebSocket. Returns the answer to a plain request for the arena's path, which is
 * how a page learns why it was refused: a browser hides the answer to a WebSocket.
 */
export function acceptVisitors(
  web: Server,
  arena: Arena,
  visits: Visits,
  invite: () => Invitation[],
): (request: IncomingMessage) => Refusal {
  const loggedAt = new Map<number, number>();
  function refuse(request: IncomingMessage, refusal: Refusal): Refusal {
    if (performance.now() - (loggedAt.get(refusal.status) ?? -Infinity) >= LOG_REFUSAL_MS) {
      loggedAt.set(refusal.status, performance.now());
      visits.note("snake", addressOf(request.socket), `refused: ${refusal.reason}`);
    }
    return refusal;
  }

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
    const reason = faultInOrigin(request);
    if (request.url !== `/${ARENA_PATH}`) {
      closeGently(socket, plainResponse("404 Not Found", "There is no such WebSocket."));
    } else if (reason) {
      closeGently(socket, plainResponse("403 Forbidden", refuse(request, { status: 403, reason }).reason));
    } else {
      sockets.handleUpgrade(request, socket, head, (webSocket) =>
        serveVisitor(
          webSocket,
          addressOf(socket),
          arena,
          visits,
          isAtTheServer(request, socket) ? invite() : undefined,
        ),
      );
    }
  });
  return (request) => {
    const reason = faultInOrigin(request);
    return refuse(request, reason ? { status: 403, reason } : { status: 426, reason: NOT_UPGRADED });
  };
}

/** Any other visitor's own address is the one to pass on, and this machine's addresses are not its business. */
function isAtTheServer({ headers }: IncomingMessage, socket: Socket): boolean {
  const { hostname } = new URL(headers.origin ?? "");
  return isLoopback(addressOf(socket)) && /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);
}

function serveVisitor(
  socket: WebSocket,
  address: string,
  arena: Arena,
  visits: Visits,
  invitations?: Invitation[],
): void {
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
  const visitor: WebVisitor = new WebVisitor(
    arena,
    {
      send: (text) => socket.send(text),
      isCongested,
      keepAlive: visit.keepAlive,
      guard: visit.guard,
      close(outcome) {
        visit.end(outcome);
        socket.close(POLICY_VIOLATION, outcome);
      },
    },
    invitations,
  );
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
