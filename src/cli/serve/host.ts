import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import { type AddressInfo, createServer, type Server, type Socket } from "node:net";
import { type Random, seeded } from "../../common/random";
import type { Entrant } from "../../games/descriptor";
import { createPlayer } from "../../games/tictactoe/players";
import type { Challenge } from "../../sessions/flags";
import { MatchServer } from "../../sessions/match/server";
import { PuzzleServer } from "../../sessions/puzzle/server";
import { Arena } from "../../sessions/snake/arena";
import { ARENA_PATH, type Invitation } from "../../sessions/snake/messages";
import { unguessableSeed } from "../entropy";
import { causeOf, codeOf, EXIT_FAILED, Failure } from "../failure";
import { invitations } from "./addresses";
import { startClock } from "./arenaClock";
import { acceptVisitors } from "./arenaSocket";
import { seatBots } from "./bots/seating";
import { serveChallenge } from "./challengeSocket";
import { Gate } from "./gate";
import { type Ports, SERVICE_NAMES, SERVICES, type Service, type Settings } from "./settings";
import { serveTelnet } from "./snakeSocket";
import { admit, closeGently } from "./sockets";
import { type LogEntry, Visits } from "./visits";
import { createWebServer, plainResponse, type Refusal } from "./web";

/** How long the last words have to leave before the connections are cut. */
const SHUTDOWN_GRACE_MS = 500;

export interface Host {
  readonly ports: Ports;
  /** What could not start, and how to mend it. */
  readonly warnings: readonly string[];
  stop(): void;
}

export async function startHost(
  settings: Settings,
  flags: Record<Challenge, string>,
  snakeBots: readonly Entrant[],
  log: (entry: LogEntry) => void,
): Promise<Host> {
  const wanted = settings.only ?? SERVICE_NAMES;
  const visits = new Visits(settings, log);
  const arena = new Arena(settings.seed === undefined ? unguessableSeed() : [settings.seed], settings.bots);
  const stopClock = wanted.includes("snake") ? startClock(() => arena.tick()) : undefined;
  const stopBots = seatBots(arena, snakeBots, settings.seed ?? unguessableSeed()[0]);
  const ports: Ports = { web: null, match: null, puzzle: null, snake: null };
  const listeners: Server[] = [];
  const sockets = new Set<Socket>();

  /** Makes a service's handler for the connections that its gate lets in. */
  function handlerOf(service: Service): (socket: Socket) => void {
    let connections = 0;
    const nextRandom = (): Random =>
      settings.seed === undefined ? seeded(...unguessableSeed()) : seeded(settings.seed, ++connections);
    switch (service) {
      case "web": {
        const web = createWebServer(settings.idleTimeout, (request) =>
          request.url === `/${ARENA_PATH}` ? explain?.(request) : undefined,
        );
        const invite = (): Invitation[] => invitations(settings.host, ports);
        const explain: ((request: IncomingMessage) => Refusal) | undefined = wanted.includes("snake")
          ? acceptVisitors(web, arena, visits, invite)
          : undefined;
        return (socket) => web.emit("connection", socket);
      }
      case "match":
        return (socket) => {
          const opponent = createPlayer(settings.opponent, nextRandom());
          serveChallenge(
            socket,
            service,
            new MatchServer({ rounds: settings.rounds, opponent, flag: flags.match }),
            visits,
          );
        };
      case "puzzle":
        return (socket) => {
          const server = new PuzzleServer({ boards: settings.boards, random: nextRandom(), flag: flags.puzzle });
          serveChallenge(socket, service, server, visits);
        };
      case "snake":
        return (socket) => serveTelnet(socket, arena, visits);
    }
  }

  async function listen(service: Service, port: number): Promise<number> {
    const gate = new Gate(settings.maxPerAddress);
    const handle = handlerOf(service);
    const listener = createServer(
      { noDelay: true, allowHalfOpen: true, keepAlive: true, keepAliveInitialDelay: 60_000 },
      (socket) => {
        sockets.add(socket.once("close", () => sockets.delete(socket)));
        const refusal = admit(socket, gate);
        if (!refusal) handle(socket);
        else
          closeGently(socket, service === "web" ? plainResponse("503 Service Unavailable", refusal) : `${refusal}\n`);
      },
    );
    await once(listener.listen({ host: settings.host, port, backlog: 1024 }), "listening");
    // Failing to accept one connection, as when file descriptors run out, must not end the others.
    listeners.push(listener.on("error", (error) => visits.note(service, "", causeOf(error))));
    return (listener.address() as AddressInfo).port;
  }

  function stop(): void {
    stopClock?.();
    stopBots();
    for (const listener of listeners) listener.close();
    visits.dismissAll();
    setTimeout(() => {
      for (const socket of sockets) socket.destroy();
    }, SHUTDOWN_GRACE_MS).unref();
  }

  const warnings: string[] = [];
  for (const service of SERVICE_NAMES.filter((name) => wanted.includes(name))) {
    const { title, flag, option, defaultPort } = SERVICES[service];
    const port = settings[option] ?? defaultPort;
    try {
      ports[service] = await listen(service, port);
    } catch (error) {
      // Windows reserves whole ranges of ports, and forbids them.
      const isUnavailable = codeOf(error) === "EADDRINUSE" || codeOf(error) === "EACCES";
      const mend = isUnavailable ? `Choose another with ${flag}.` : "Check --host.";
      const message = `Could not start ${title} on ${settings.host} port ${port}: ${causeOf(error)}. ${mend}`;
      warnings.push(message);
      if (isUnavailable && settings[option] === undefined) continue;
      stop();
      throw error instanceof Failure ? error : new Failure(message, EXIT_FAILED);
    }
  }
  if (listeners.length === 0) {
    stop();
    throw new Failure(warnings.join("\n"), EXIT_FAILED);
  }
  return { ports, warnings, stop };
}
