import type { Notes } from "../../bots/bot";
import { castSnake, type SnakeChoice } from "../../bots/cast";
import { BOTS, botTurns, planFor } from "../../games/snake/bots";
import { type League, type LeagueGame, playLeague, type Standing } from "../../games/snake/league";
import type { Plan, SnakeBot, SnakeBotName } from "../../games/snake/roster";
import { type Direction, snakeOf, type World } from "../../games/snake/world";
import type { Job } from "../../search/job";
import type { Context } from "./context";

export function snakeTurns(
  { world, choices, seed }: { world: World; choices: readonly (SnakeChoice | undefined)[]; seed: number },
  { bots }: Context,
): { turns: Map<number, Direction>; logs: string[] } {
  const botOf = (id: number): SnakeBot | undefined => choices[id] && castSnake(choices[id], bots, seed, id);
  return { turns: botTurns(world, botOf, [seed]), logs: bots.takeLogs() };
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

export interface LeagueResult {
  readonly league: League;
  readonly choices: readonly SnakeChoice[];
  readonly standings: readonly Standing[];
  /** The games of the first entrant. */
  readonly games: readonly (LeagueGame & { readonly notes: Notes })[];
}

export function* snakeLeague(
  { league, choices, names }: { league: League; choices: readonly SnakeChoice[]; names: readonly string[] },
  { bots }: Context,
): Job<number, LeagueResult> {
  const games: LeagueResult["games"][number][] = [];
  let notes: Record<number, string[]> = {};
  const entrants = choices.map((choice, seat) => {
    const plan = castSnake(choice, bots, league.seed, seat);
    const bot: SnakeBot = (world, snake, random) => {
      const planned = plan(world, snake, random);
      const logs = bots.takeLogs();
      if (logs.length > 0) notes[world.tick + 1] = logs;
      return planned;
    };
    return { name: names[seat], bot };
  });
  const standings = yield* playLeague(entrants, league, (game) => {
    if (game.entrants[0] === 0) games.push({ ...game, notes });
    notes = {};
  });
  return { league, choices, standings, games };
}
