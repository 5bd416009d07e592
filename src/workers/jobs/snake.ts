import { seeded } from "../../common/random";
import { range } from "../../common/range";
import { ok, type Result } from "../../common/result";
import { parseDocument } from "../../common/stored/document";
import type { Notes } from "../../games/bot";
import type { Entrant, Played } from "../../games/descriptor";
import { advance } from "../../games/snake/advance";
import { BOTS, botTurns, planFor } from "../../games/snake/bots";
import { castSnake, type SnakeChoice } from "../../games/snake/cast";
import { snakeReplay } from "../../games/snake/league/replays";
import type { SnakePlay, SnakeTerms } from "../../games/snake/league/terms";
import { BOTS_REJOIN_EVERY, type Plan, type SnakeBot, type SnakeBotName } from "../../games/snake/roster";
import { makePart, PART_TICKS, type PackedGame } from "../../games/snake/stored/parts";
import { type History, REPLAY_FORMAT, type Replay, recordingOf } from "../../games/snake/stored/replay";
import type { TickEvents } from "../../games/snake/tick";
import { type Direction, isGameOver, RULEBOOK, snakeOf, type World } from "../../games/snake/world";
import type { Context } from "./context";

/** A batch ends after this long, so that the page can show it and be stopped. */
const BATCH_MS = 40;

export interface TicksInput {
  readonly world: World;
  readonly seed: number;
  /** By id. A seat with no bot has no choice. */
  readonly seats: readonly { readonly name: string; readonly choice?: SnakeChoice }[];
  readonly most: number;
  /** What the user asks of the first tick. */
  readonly yours?: { readonly id: number; readonly turn?: Direction; readonly joins: boolean };
}

/** The next ticks of a local game: at least one, and no more than `most`. Notes are by tick of the batch, from 1. */
export function snakeTicks(
  { world: first, seed, seats, most, yours }: TicksInput,
  { bots, now }: Context,
): { ticks: TickEvents[]; notes: Notes } {
  const botOf = (id: number): SnakeBot | undefined => seats[id]?.choice && castSnake(seats[id].choice, bots, seed, id);
  const ticks: TickEvents[] = [];
  const notes: Record<number, string[]> = {};
  const end = now() + BATCH_MS;
  let world = first;
  do {
    const wish = world === first ? yours : undefined;
    const turns = botTurns(world, botOf, [seed]);
    if (wish?.turn) turns.set(wish.id, wish.turn);
    const botsRejoin = !RULEBOOK[world.rules].isAlone && world.tick % BOTS_REJOIN_EVERY === 0;
    const joins = seats.flatMap(({ name, choice }, id) =>
      (choice ? botsRejoin : wish?.id === id && wish.joins) && !snakeOf(world, id) ? [{ id, name }] : [],
    );
    const played = advance(world, { turns, joins }, seeded(seed, world.tick));
    world = played.world;
    ticks.push(played.events);
    const logs = bots.takeLogs();
    if (logs.length > 0) notes[ticks.length] = logs;
  } while (ticks.length < most && !isGameOver(world) && now() < end);
  return { ticks, notes };
}

function packedGameOf({ start, ticks, notes }: History): PackedGame & { length: number } {
  const parts = range(Math.ceil(ticks.length / PART_TICKS)).map((part) => makePart(ticks, notes, part));
  return { start, parts, length: ticks.length };
}

/** Checks a replay file, which takes too long for the main thread. */
export function readReplay({
  text,
}: {
  text: string;
}): Result<Omit<Replay, keyof History> & PackedGame & { length: number }> {
  const replay = parseDocument(REPLAY_FORMAT, text);
  if (!replay.ok) return replay;
  const recording = recordingOf(replay.value);
  if (!recording.ok) return recording;
  const { seed, seats, driver } = replay.value;
  return ok({
    seed,
    seats,
    driver: driver !== undefined && driver < seats.length ? driver : undefined,
    ...packedGameOf(replay.value),
  });
}

export function snakePlan(input: {
  world: World;
  id: number;
  bot: SnakeBotName;
  seed: number;
}): Plan & { tick: number; id: number } {
  const { world, id, bot, seed } = input;
  const snake = snakeOf(world, id);
  return { ...(snake && planFor(BOTS[bot], world, snake, [seed])), tick: world.tick, id };
}

export function leagueReplay(input: {
  terms: SnakeTerms;
  entrants: readonly Entrant[];
  played: Played<SnakePlay>;
}): PackedGame & { length: number } {
  return packedGameOf(snakeReplay(input.terms, input.entrants, input.played));
}
