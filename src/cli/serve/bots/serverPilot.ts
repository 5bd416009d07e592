import { type SnakeServer, snakeServer } from "../../../games/snake/battlesnake";
import { connect } from "../../league/botServer";
import { DEFAULT_TIMEOUT_MS } from "../../league/command";
import type { Pilot } from "./pilot";

/** What is left of a tick once the request has travelled. A slower answer still counts, as a slow player's key does. */
const PROMISED_MS = 80;

/** To the server, each life of its snake is a game. */
export function serverPilot(name: string, url: string): Pilot {
  let life: { readonly server: SnakeServer; readonly bornAt: number } | undefined;
  return {
    async turn(world, snake) {
      const isNew = !life;
      life ??= { server: snakeServer(connect(url, DEFAULT_TIMEOUT_MS, PROMISED_MS)), bornAt: world.tick };
      const { server, bornAt } = life;
      const seen = { ...world, tick: world.tick - bornAt };
      if (isNew) await server.start(seen, snake);
      const { turn, fault } = await server.move(seen, snake);
      return turn ? { turn } : { fault: `${name} ${fault}` };
    },
    rest(world, snake) {
      void life?.server.end({ ...world, tick: world.tick - life.bornAt }, snake);
      life = undefined;
    },
  };
}
