// Turns a choice into a player, a heuristic or a snake bot. This file is the bot API that docs/bots.md describes.

import { seeded } from "../common/random";
import { type Heuristic, plainHeuristic } from "../search/problem";
import { type BotChoice, type Bots, isBotChoice } from "./bot";
import { sizeOf } from "./puzzle/board";
import { unpack } from "./puzzle/problem";
import { cellDistances, type Puzzle } from "./puzzle/rules";
import type { HeuristicName } from "./puzzle/setup";
import { BOTS } from "./snake/bots";
import type { SnakeBot, SnakeBotName } from "./snake/roster";
import { DIRECTIONS, pointOf, type Snake } from "./snake/world";
import { turnOf } from "./tictactoe/board";
import type { Player } from "./tictactoe/player";
import { createPlayer } from "./tictactoe/players";
import type { PlayerName } from "./tictactoe/roster";

export type PlayerChoice = PlayerName | BotChoice;
export type HeuristicChoice = HeuristicName | BotChoice;
export type SnakeChoice = SnakeBotName | BotChoice;

export function castPlayer(choice: PlayerChoice, bots: Bots, seed: number, seat: number): Player {
  if (!isBotChoice(choice)) return createPlayer(choice, seeded(seed, seat));
  const bot = bots.start(choice, seed, seat);
  return {
    choose(board) {
      const cell = bot.call(
        [...board].map((mark) => (mark === "." ? "" : mark)),
        turnOf(board),
      );
      if (typeof cell !== "number" || board[cell] === undefined) throw bot.reject(cell, "not a cell from 0 to 8");
      if (board[cell] !== ".") throw bot.reject(cell, `but that cell is taken on ${board.match(/.../g)?.join("/")}`);
      return cell;
    },
  };
}

export function castHeuristic(
  choice: HeuristicChoice,
  bots: Bots,
  { rule, goal }: Puzzle,
  seat = 0,
): HeuristicName | Heuristic {
  if (!isBotChoice(choice)) return choice;
  const bot = bots.start(choice, 0, seat);
  const size = sizeOf(goal);
  bot.bind({ rule, size, goal, distance: cellDistances(rule, size) });
  return plainHeuristic((state) => {
    const estimate = bot.call(unpack(state, goal.length));
    if (typeof estimate === "number" && estimate >= 0 && estimate <= 1e6) return estimate;
    throw bot.reject(estimate, "not a number of moves from 0 to 1,000,000");
  });
}

export function castSnake(choice: SnakeChoice, bots: Bots, seed: number, seat: number): SnakeBot {
  if (!isBotChoice(choice)) return BOTS[choice];
  const bot = bots.start(choice, seed, seat);
  return (world, snake) => {
    const { rules, width, height, tick } = world;
    const points = (cells: readonly number[]): object[] => cells.map((cell) => pointOf(world, cell));
    const describe = ({ id, body, heading }: Snake): object => ({ id, body: points(body), heading });
    const others = world.snakes.filter(({ id }) => id !== snake.id).map(describe);
    const answer = bot.call({ rules, width, height, tick, you: describe(snake), others, food: points(world.food) });
    const turn = DIRECTIONS.find((direction) => direction === answer);
    if (!turn) throw bot.reject(answer, 'not "up", "down", "left" or "right"');
    return { turn };
  };
}
