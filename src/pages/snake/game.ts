// A snake game as the page holds it, and the ways of making one.

import { range } from "../../common/range";
import { openingWorld } from "../../games/snake/opening";
import { Recording } from "../../games/snake/recording";
import { SNAKE_BOTS, type SnakeBotName } from "../../games/snake/roster";
import type { Controller } from "../../games/snake/stored/replay";
import { type Field, RULEBOOK, type SnakeRules } from "../../games/snake/world";
import { type Codes, nameOf } from "../../shell/state/library";

export interface LocalGame {
  readonly seed: number;
  readonly seats: readonly Controller[];
  /** These two grow in place; the timeline tells when. */
  readonly recording: Recording;
  readonly notes: Record<number, readonly string[]>;
  /** The id of the snake that the user steers. */
  readonly driver?: number;
  /** Only built-in bots have played, so the settings and the seed say all. */
  readonly isScripted?: boolean;
  /** The user has gone back in it, or did not play it from the start, so no length counts as a best. */
  readonly isPractice?: boolean;
}

export const RIVALS: readonly Controller[] = ["astar", "greedy", "random"];

/** Outside their own rules the specialists only play as `astar` does. */
export function botsFor(rules: SnakeRules): SnakeBotName[] {
  const misplaced = RULEBOOK[rules].isAlone ? ["tactician"] : ["cycle", "filler"];
  return SNAKE_BOTS.filter((bot) => !misplaced.includes(bot));
}

export function builtInAt(seat: Controller | undefined): SnakeBotName | undefined {
  return SNAKE_BOTS.find((bot) => bot === seat);
}

/** Equal names get a number. */
export function namesOf(seats: readonly Controller[], codes: Codes): string[] {
  return seats.map((seat, id) => {
    const earlier = seats.slice(0, id).filter((other) => other === seat).length;
    const name = seat === "you" || seat === "none" ? "You" : nameOf(codes, seat).slice(0, 32);
    return earlier > 0 && seat !== "none" ? `${name} ${earlier + 1}` : name;
  });
}

export function freshGame(field: Field, wanted: readonly Controller[], seed: number, codes: Codes): LocalGame {
  const known = wanted.filter((seat) => seat !== "none");
  const seats = known.length === 0 ? ["you" as const] : known.slice(0, RULEBOOK[field.rules].mostSnakes);
  const recording = new Recording(openingWorld(field, namesOf(seats, codes), seed));
  return { seed, seats, recording, notes: {}, isScripted: seats.every(builtInAt) };
}

/** The arena names its bots like `astar bot 1`. */
export function arenaBotOf(name: string): SnakeBotName | undefined {
  return SNAKE_BOTS.find((bot) => name.startsWith(`${bot} bot `));
}

/** An online recording as a local game. The arena's seed is secret, so playing on draws other food. */
export function fromArena(recording: Recording): LocalGame {
  const names: string[] = [];
  for (const { id, name } of recording.start.snakes) names[id] = name;
  for (const { joins = [] } of recording.events) for (const { id, name } of joins) names[id] = name;
  const seats = range(Math.max(names.length, 1)).map((id): Controller => arenaBotOf(names[id] ?? "") ?? "none");
  return { seed: 0, seats, recording, notes: {} };
}
