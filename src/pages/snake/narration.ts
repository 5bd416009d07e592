// What the snake page says, all of it derived from the step on show.

import { counted, figure } from "../../common/words";
import { MAX_TICKS } from "../../games/snake/recording";
import { type Death, describeDeath, type TickResult } from "../../games/snake/tick";
import { hasFilledField, RULEBOOK, snakeOf } from "../../games/snake/world";
import type { TimelineState } from "../../shell/state/timeline";
import type { Status } from "../../shell/ui/Stage";
import type { ArenaState } from "./arena";
import type { LocalState } from "./engine";
import { isOpening } from "./phase";

export function deathTitle(death: Death, you: number | undefined): string {
  if (death.cause === "self") return death.id === you ? "You ran into yourself" : `${death.name} ran into itself`;
  return `${death.id === you ? "You" : death.name} ${describeDeath(death)}`;
}

/** The death at this step that is the story: the user's, or that of a snake alone. */
export function tellingDeath({ world, deaths }: TickResult, you: number | undefined): Death | undefined {
  return deaths.find(({ id }) => id === you || RULEBOOK[world.rules].isAlone);
}

/** `how` is a sentence on how to steer on this device. */
export function describeLocal(game: LocalState, timeline: TimelineState, shown: TickResult, how: string): Status {
  const { driver, phase, seats } = game;
  const { step, length, isPlaying } = timeline;
  const { world } = shown;
  const { hasWalls, isAlone } = RULEBOOK[world.rules];
  const danger = hasWalls ? "Walls and your own body kill." : "The edges wrap, and only other snakes kill.";
  const death = tellingDeath(shown, driver);
  const yours = snakeOf(world, driver);
  const cells = world.width * world.height;

  if (phase.name === "skipping")
    return {
      title: "Skipping to the end…",
      detail: `Tick ${figure(world.tick)}, with ${figure(world.snakes[0]?.body.length ?? 0)} of ${figure(cells)} cells filled.`,
    };
  if (isOpening(phase))
    return { title: "Opening the game…", detail: `${figure(length)} of ${counted(phase.length, "tick")} so far.` };
  if (phase.name === "armed")
    return {
      title: "Steer to take over",
      detail: `${how} ${step < length ? "That replaces the later ticks, and Back returns to them." : danger}`,
    };
  if (death)
    return {
      title: deathTitle(death, driver),
      detail: `At tick ${figure(world.tick)}, with a length of ${figure(death.length)}.`,
    };
  if (step < length)
    return {
      title: isPlaying ? "Replaying" : "Looking back",
      detail: `Tick ${figure(world.tick)}. Take over to change what happened from here on.`,
    };
  if (hasFilledField(world))
    return { title: "The field is full", detail: `All ${figure(cells)} cells, in ${counted(world.tick, "tick")}.` };
  if (length >= MAX_TICKS)
    return { title: "Stopped at a replay's limit", detail: `A game holds ${figure(MAX_TICKS)} ticks at most.` };
  if (yours && isPlaying) return { title: "Eat, and stay alive", detail: danger };
  if (yours) return { title: yours.heading ? "Paused: steer to go on" : "Steer to start", detail: `${how} ${danger}` };
  const playing = isAlone ? `${world.snakes[0]?.name} is playing` : "The bots are playing";
  const paused = length === 0 ? "Press Play to watch" : "Paused";
  const isOdd = cells % 2 === 1 && isAlone && ["filler", "cycle"].includes(seats[0]);
  return {
    title: isPlaying ? playing : paused,
    detail: isOdd
      ? "With two odd sides no tour covers the field, so it gets as far as it safely can, and a fill is not certain."
      : "Step through any tick, or take over a snake.",
  };
}

export function describeArena(
  { status, refusal }: ArenaState,
  isLive: boolean,
  you: { isAlive: boolean; death?: Death },
  how: string,
): Status {
  if (status === "absent")
    return { title: refusal ? "The arena refused this page" : "There is no arena at this address" };
  if (status === "reconnecting")
    return { title: "Reconnecting…", detail: "The connection dropped. You can step through what was recorded." };
  if (status !== "open") return { title: "Connecting…" };
  if (!isLive) return { title: "Looking back", detail: "The arena plays on, and is still being recorded." };
  if (refusal) return { title: "You could not join", detail: refusal };
  if (you.isAlive)
    return { title: "You are in the arena", detail: `${how} The edges wrap, and only other snakes kill.` };
  if (you.death)
    return { title: deathTitle(you.death, you.death.id), detail: `Your length was ${figure(you.death.length)}.` };
  return { title: "Watching the arena", detail: "Everyone here, in a browser or a terminal, sees the same tick." };
}
