import type { Entrant } from "../../../games/descriptor";
import type { SnakeBotName } from "../../../games/snake/roster";
import { type Snake, snakeOf } from "../../../games/snake/world";
import type { Arena, Seat } from "../../../sessions/snake/arena";
import { warn } from "../../statusLine";
import { codePilot } from "./codePilot";
import type { Pilot } from "./pilot";
import { serverPilot } from "./serverPilot";

/** A server that only answers now and then would otherwise fill the log. */
const ANSWERS_TO_BE_BACK = 5;

/** Seats the entries of `--snake-bot`, and returns the function that stops them. */
export function seatBots(arena: Arena, entrants: readonly Entrant[], seed: number): () => void {
  const stops = entrants.map((entrant, at) => {
    const { name } = entrant;
    const seat = arena.seatBot(name, entrant.kind === "built-in" ? (entrant.choice as SnakeBotName) : undefined);
    if (!seat || entrant.kind === "built-in") return undefined;
    const pilot = entrant.kind === "code" ? codePilot({ entrant, seed: seed + at }) : serverPilot(name, entrant.url);
    return fly(arena, seat, pilot, entrant.kind === "server");
  });
  return () => {
    for (const stop of stops) stop?.();
  };
}

/** Asks after each tick, unless the last question is still open. The answer is queued like a player's key. */
function fly(arena: Arena, seat: Seat, pilot: Pilot, canRecover: boolean): () => void {
  let living: Snake | undefined;
  let lives = 0;
  let isThinking = false;
  let hasWarned = false;
  let answersInARow = 0;

  const stopWatching = arena.watch(async ({ world }) => {
    const snake = snakeOf(world, seat.id);
    if (living && !snake) {
      lives++;
      pilot.rest?.(world, living);
    }
    living = snake;
    if (!snake || isThinking) return;

    const life = lives;
    isThinking = true;
    const { turn, fault, isFinal } = await pilot.turn(world, snake);
    isThinking = false;
    if (turn && life === lives) seat.turn(turn);
    if (fault && !hasWarned) warn(fault);
    hasWarned ||= fault !== undefined;
    answersInARow = fault ? 0 : answersInARow + 1;
    if (canRecover && hasWarned && answersInARow === ANSWERS_TO_BE_BACK) {
      warn(`${seat.name} is back, and answers again.`);
      hasWarned = false;
    }
    if (!isFinal) return;
    warn(`${seat.name} has left the arena.`);
    stop();
  });

  function stop(): void {
    stopWatching();
    seat.leave();
    pilot.stop?.();
  }
  return stop;
}
