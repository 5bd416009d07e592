// This game's part of the bot API that docs/bots.md describes.

import { seeded } from "../../common/random";
import { type BotChoice, type Bots, isBotChoice } from "../bot";
import { turnOf } from "./board";
import type { Player } from "./player";
import { createPlayer } from "./players";
import type { PlayerName } from "./roster";

export type PlayerChoice = PlayerName | BotChoice;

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
