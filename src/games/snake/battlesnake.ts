// Battlesnake's API, over any transport. The rules of the game stay ours.

import { quote } from "../../common/text";
import type { BotServer } from "../descriptor";
import { DIRECTIONS, type Direction, pointOf, RULEBOOK, type Snake, type World } from "./world";

/** Their snakes start this long, stacked on one cell, so their bots read that far without looking. */
const SHORTEST_BODY = 3;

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
}

export function snakeServer({ gameId: id, timeout, post }: BotServer): SnakeServer {
  let latency = 0;
  const send = (path: string, world: World, you: Snake): ReturnType<typeof post> =>
    post(path, makeRequest({ id, timeout, latency }, world, you));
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
function makeRequest({ id, timeout, latency }: GameFacts, world: World, you: Snake): string {
  const { rules, width, height } = world;
  const point = (cell: number): { x: number; y: number } => {
    const { x, y } = pointOf(world, cell);
    return { x, y: height - 1 - y };
  };
  const describe = (snake: Snake): object => {
    const body = snake.body.map(point);
    while (body.length < SHORTEST_BODY) body.push(body[body.length - 1]);
    return {
      id: `${snake.id}`,
      name: snake.name,
      health: 100,
      body,
      head: body[0],
      length: body.length,
      latency: `${snake.id === you.id ? latency : 0}`,
      shout: "",
      squad: "",
      customizations: { color: "#888888", head: "default", tail: "default" },
    };
  };
  const settings = { foodSpawnChance: 0, minimumFood: RULEBOOK[rules].food, hazardDamagePerTurn: 0 };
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
