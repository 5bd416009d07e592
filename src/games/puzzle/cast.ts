// This game's part of the bot API that docs/bots.md describes.

import { type Heuristic, plainHeuristic } from "../../search/problem";
import { type BotChoice, type Bots, isBotChoice } from "../bot";
import { sizeOf } from "./board";
import { unpack } from "./problem";
import { cellDistances, type Puzzle } from "./rules";
import type { HeuristicName } from "./setup";

export type HeuristicChoice = HeuristicName | BotChoice;

export function castHeuristic(
  choice: HeuristicChoice,
  bots: Bots,
  { rule, goal }: Puzzle,
  seat = 0,
): HeuristicName | Heuristic {
  if (!isBotChoice(choice)) return choice;
  const bot = bots.start(choice, "estimate", 0, seat);
  const size = sizeOf(goal);
  bot.bind({ rule, size, goal, distance: cellDistances(rule, size) });
  return plainHeuristic((state) => {
    const estimate = bot.call(unpack(state, goal.length));
    if (typeof estimate === "number" && estimate >= 0 && estimate <= 1e6) return estimate;
    throw bot.reject(estimate, "not a number of moves from 0 to 1,000,000");
  });
}
