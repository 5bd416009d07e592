import { seeded } from "../../common/random";
import { type BotChoice, type Bots, isBotChoice } from "../bot";
import type { Player } from "../twoPlayer/game";
import { botPlayer } from "../twoPlayer/players";
import { askBot } from "./askBot";
import { createPlayer } from "./players";
import type { PlayerName } from "./roster";

export type PlayerChoice = PlayerName | BotChoice;

export function castPlayer(choice: PlayerChoice, bots: Bots, seed: number, seat: number): Player {
  return isBotChoice(choice)
    ? botPlayer({ askBot }, choice, bots, seed, seat)
    : createPlayer(choice, seeded(seed, seat));
}
