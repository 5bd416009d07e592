import { seeded } from "../../common/random";
import type { Job } from "../../search/job";
import { advance } from "./advance";
import { botTurns } from "./bots";
import { openingWorld } from "./opening";
import type { SnakeBot } from "./roster";
import type { Death, TickEvents } from "./tick";
import { type Field, hasFilledField, RULEBOOK, snakeOf, type World } from "./world";

export interface Entrant {
  readonly name: string;
  readonly bot: SnakeBot;
}

export interface League {
  readonly field: Field;
  readonly games: number;
  readonly ticks: number;
  /** Game n has the seed `seed + n`. */
  readonly seed: number;
}

export interface LeagueGame {
  readonly seed: number;
  /** The entrants who played, in the order of their snakes' ids. */
  readonly entrants: readonly number[];
  readonly start: World;
  readonly events: readonly TickEvents[];
  readonly deaths: readonly (Death & { readonly step: number })[];
}

export interface Standing {
  readonly name: string;
  wins: number;
  deaths: number;
  meanLength: number;
}

export function isPlayedOut(world: World, ticks: number): boolean {
  return world.tick >= ticks || world.snakes.length === 0 || hasFilledField(world);
}

/**
 * Every snake has one life. In a battle all meet on one field; under the solo rules each plays the same seed alone.
 * The longest snake still alive at the end wins the game, or the longest of all if none is; equals share the win.
 */
export function* playLeague(
  entrants: readonly Entrant[],
  league: League,
  onGame?: (game: LeagueGame) => void,
): Job<number, Standing[]> {
  const standings = entrants.map(({ name }): Standing => ({ name, wins: 0, deaths: 0, meanLength: 0 }));
  const everyone = entrants.map((_, entrant) => entrant);
  const meetings = RULEBOOK[league.field.rules].isAlone ? everyone.map((entrant) => [entrant]) : [everyone];
  for (let round = 0; round < league.games; round++) {
    const ends: { length: number; isAlive: boolean }[] = [];
    for (const meeting of meetings) {
      const seed = (league.seed + round) >>> 0;
      const start = openingWorld(
        league.field,
        meeting.map((entrant) => entrants[entrant].name),
        seed,
      );
      const events: TickEvents[] = [];
      const deaths: LeagueGame["deaths"][number][] = [];
      let world = start;
      while (!isPlayedOut(world, league.ticks)) {
        const turns = botTurns(world, (id) => entrants[meeting[id]].bot, [seed]);
        const next = advance(world, { turns }, seeded(seed, world.tick));
        world = next.world;
        events.push(next.events);
        deaths.push(...next.deaths.map((death) => ({ ...death, step: world.tick })));
        if (world.tick % 16 === 0) yield round;
      }
      meeting.forEach((entrant, id) => {
        const death = deaths.find((each) => each.id === id);
        ends[entrant] = { length: death?.length ?? snakeOf(world, id)?.body.length ?? 0, isAlive: !death };
      });
      onGame?.({ seed, entrants: meeting, start, events, deaths });
    }

    const contenders = ends.some(({ isAlive }) => isAlive) ? ends.filter(({ isAlive }) => isAlive) : ends;
    const winners = contenders.filter(({ length }) => contenders.every((other) => other.length <= length));
    ends.forEach((end, entrant) => {
      standings[entrant].wins += winners.includes(end) ? 1 / winners.length : 0;
      standings[entrant].deaths += end.isAlive ? 0 : 1;
      standings[entrant].meanLength += end.length / league.games;
    });
  }
  return standings.sort((a, b) => b.wins - a.wins || b.meanLength - a.meanLength);
}
