// Battlesnake's API, over any transport. The rules of the game stay ours.

import { quote } from "../../common/text";
import type { BotServer } from "../descriptor";
import { type Sighting, sight } from "./sightings";
import { DIRECTIONS, type Direction, pointOf, RULEBOOK, type Snake, type World } from "./world";

export interface Reply {
  readonly turn?: Direction;
  /** Without a turn, what went wrong. It follows the entrant's name. */
  readonly fault?: string;
  readonly isLate?: boolean;
}

/** One game with one server. None of these ever fails. */
export interface SnakeServer {
  start(world: World, you: Snake): Promise<void>;
  move(world: World, you: Snake): Promise<Reply>;
  end(world: World, you: Snake): Promise<void>;
}

interface GameFacts {
  readonly id: string;
  readonly timeout: number;
  /** How long the server's last answer took, in ms. */
  readonly latency: number;
  readonly seen: ReadonlyMap<number, Sighting>;
}

export function snakeServer({ gameId: id, timeout, post }: BotServer): SnakeServer {
  let latency = 0;
  let seen = new Map<number, Sighting>();
  function send(path: string, world: World, you: Snake): ReturnType<typeof post> {
    seen = new Map([you, ...world.snakes].map((snake) => [snake.id, sight(world, snake, seen.get(snake.id))]));
    return post(path, makeRequest({ id, timeout, latency, seen }, world, you));
  }
  return {
    start: async (world, you) => void (await send("start", world, you)),
    end: async (world, you) => void (await send("end", world, you)),
    async move(world, you) {
      const { text, ms, ...failure } = await send("move", world, you);
      latency = ms;
      return text === undefined ? failure : parseReply(text);
    },
  };
}

/** The body of `/start`, `/move` and `/end`. */
function makeRequest({ id, timeout, latency, seen }: GameFacts, world: World, you: Snake): string {
  const { rules, width, height } = world;
  const point = (cell: number): { x: number; y: number } => {
    const { x, y } = pointOf(world, cell);
    return { x, y: height - 1 - y };
  };
  const describe = (snake: Snake): object => {
    const { body: cells, health } = seen.get(snake.id) as Sighting;
    const body = cells.map(point);
    return {
      id: `${snake.id}`,
      name: snake.name,
      health,
      body,
      head: body[0],
      length: body.length,
      latency: `${snake.id === you.id ? latency : 0}`,
      shout: "",
      squad: "",
      customizations: { color: "#888888", head: "default", tail: "default" },
    };
  };
  const settings = {
    foodSpawnChance: 0,
    minimumFood: RULEBOOK[rules].food,
    hazardDamagePerTurn: 0,
    hazardMap: "",
    hazardMapAuthor: "",
    royale: { shrinkEveryNTurns: 0 },
    squad: { allowBodyCollisions: false, sharedElimination: false, sharedHealth: false, sharedLength: false },
  };
  const ruleset = { name: RULEBOOK[rules].isAlone ? "solo" : "wrapped", version: "plyground", settings };
  return JSON.stringify({
    game: { id, ruleset, map: "standard", timeout, source: "custom" },
    turn: world.tick,
    board: { width, height, food: world.food.map(point), hazards: [], snakes: world.snakes.map(describe) },
    you: describe(you),
  });
}

/** Reads the answer to `/move`. Their `up` adds to a y that grows upwards, so it is ours too. */
function parseReply(text: string): Reply {
  let move: unknown;
  try {
    move = JSON.parse(text)?.move;
  } catch {
    return { fault: `answered ${quote(text)}, which is not JSON.` };
  }
  const turn = DIRECTIONS.find((direction) => direction === move);
  return turn ? { turn } : { fault: `answered ${quote(text)}, which has no "move" of up, down, left or right.` };
}
