import { type Random, seeded } from "../../common/random";
import { type BotChoice, type Bots, isBotChoice } from "../bot";
import type { MatchGame, Player } from "./game";

export function botPlayer(
  game: Pick<MatchGame, "askBot" | "glue">,
  choice: BotChoice,
  bots: Bots,
  seed: number,
  seat: number,
): Player {
  const bot = bots.start(choice, "move", seed, seat, game.glue);
  return { choose: (position) => game.askBot(bot, position) };
}

/** Gives the function that turns a choice into a player, built in or a user's. */
export async function loadCast(
  game: MatchGame,
): Promise<(choice: string, bots: Bots, seed: number, seat: number, random?: Random) => Player> {
  const createPlayer = await game.loadPlayers();
  return (choice, bots, seed, seat, random = seeded(seed, seat)) =>
    isBotChoice(choice) ? botPlayer(game, choice, bots, seed, seat) : createPlayer(choice, random);
}
