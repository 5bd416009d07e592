// Any game of a league again, without its bots.

import { seeded } from "../../../common/random";
import { makeDocument } from "../../../common/stored/document";
import { cleanName } from "../../../common/text";
import type { Entrant, Played } from "../../descriptor";
import { advance } from "../advance";
import { openingWorld } from "../opening";
import { SNAKE_BOTS } from "../roster";
import type { Controller, Replay } from "../stored/replay";
import { REPLAY_FORMAT } from "../stored/replay";
import type { Death, TickEvents } from "../tick";
import { DIRECTIONS, type Direction, type World } from "../world";
import type { SnakePlay, SnakeTerms } from "./terms";

export const NO_TURN = ".";
export const FORFEIT = "x";

const TURNS = new Map(DIRECTIONS.map((direction) => [direction[0], direction]));

/** Plays a tick from each living snake's letter. A game and its replay both go through here. */
export function advanceBy(world: World, letterOf: (id: number) => string, seed: number): ReturnType<typeof advance> {
  const turns = new Map<number, Direction>();
  const leaves: number[] = [];
  for (const { id } of world.snakes) {
    const turn = TURNS.get(letterOf(id));
    if (turn) turns.set(id, turn);
    else if (letterOf(id) === FORFEIT) leaves.push(id);
  }
  return advance(world, { turns, leaves }, seeded(seed, world.tick));
}

/** `entrants` are the league's. A forfeit's fault is a note on its tick. */
export function snakeReplay(
  { field }: SnakeTerms,
  entrants: readonly Entrant[],
  { fixture, lives, conduct }: Played<SnakePlay>,
): Replay & { readonly deaths: readonly (Death & { readonly step: number })[] } {
  const { seed } = fixture;
  const players = fixture.entrants.map((entrant) => entrants[entrant]);
  const start = openingWorld(
    field,
    players.map(({ name }) => cleanName(name)),
    seed,
  );
  const length = Math.max(...lives.map(({ turns }) => turns.length));
  const ticks: TickEvents[] = [];
  const deaths = [];
  for (let world = start; world.tick < length; ) {
    const next = advanceBy(world, (id) => lives[id].turns[world.tick], seed);
    ticks.push(next.events);
    deaths.push(...next.deaths.map((death) => ({ ...death, step: ticks.length })));
    world = next.world;
  }
  const notes: Record<number, string[]> = {};
  lives.forEach(({ end, turns }, seat) => {
    const note = conduct[seat].fault ?? `${players[seat].name} is out of the league.`;
    if (end === "forfeit") notes[turns.length] = [...(notes[turns.length] ?? []), note];
  });
  const seatOf = (player: Entrant): Controller =>
    SNAKE_BOTS.find((name) => player.kind === "built-in" && player.choice === name) ?? "none";
  return { seed, seats: players.map(seatOf), start, ticks, notes, deaths };
}

export function makeReplayFile(terms: SnakeTerms, entrants: readonly Entrant[], played: Played<SnakePlay>): string {
  const { deaths: _, ...replay } = snakeReplay(terms, entrants, played);
  return makeDocument(REPLAY_FORMAT, replay);
}
