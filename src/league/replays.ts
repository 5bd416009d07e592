// Any game of a league again, without its bots.

import { seeded } from "../common/random";
import type { Board } from "../games/puzzle/board";
import { defaultGoal, type Puzzle } from "../games/puzzle/rules";
import { scrambled } from "../games/puzzle/shuffle";
import { advance } from "../games/snake/advance";
import { openingWorld } from "../games/snake/opening";
import { SNAKE_BOTS } from "../games/snake/roster";
import type { Controller, Replay } from "../games/snake/stored/replay";
import type { TickEvents } from "../games/snake/tick";
import { DIRECTIONS, type Direction, type World } from "../games/snake/world";
import type { Fixture } from "./fixtures";
import type { Entrant, PuzzleTerms, SnakeTerms } from "./league";
import type { Played } from "./results";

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
  { fixture, lives, conduct }: Played<"snake">,
): Replay {
  const { seed } = fixture;
  const players = fixture.entrants.map((entrant) => entrants[entrant]);
  const start = openingWorld(
    field,
    players.map(({ name }) => name),
    seed,
  );
  const length = Math.max(...lives.map(({ turns }) => turns.length));
  const ticks: TickEvents[] = [];
  for (let world = start; world.tick < length; ) {
    const next = advanceBy(world, (id) => lives[id].turns[world.tick], seed);
    ticks.push(next.events);
    world = next.world;
  }
  const notes: Record<number, string[]> = {};
  lives.forEach(({ end, turns }, seat) => {
    const note = conduct[seat].fault ?? `${players[seat].name} is out of the league.`;
    if (end === "forfeit") notes[turns.length] = [...(notes[turns.length] ?? []), note];
  });
  const seatOf = (player: Entrant): Controller =>
    SNAKE_BOTS.find((name) => player.kind === "built-in" && player.choice === name) ?? "none";
  return { seed, seats: players.map(seatOf), start, ticks, notes };
}

/** How many moves a board is shuffled by. Deep enough to tell heuristics apart, and shallow enough for `misplaced`. */
const SHUFFLES = [8, 11, 14, 17, 20];

export function puzzleOf({ rule }: PuzzleTerms, { round, seed }: Fixture): { puzzle: Puzzle; board: Board } {
  const puzzle = { rule, goal: defaultGoal(rule, 4) };
  return { puzzle, board: scrambled(puzzle, SHUFFLES[round % SHUFFLES.length], seeded(seed)) };
}

/** The seat that plays X in a round of a match, counted from 0. */
export function starterOf(round: number): number {
  return round % 2;
}
