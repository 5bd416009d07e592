// This game's part of the bot API that docs/bots.md describes.
import type { RunningBot } from "../bot";
import { type Board, makeBoard, turnOf } from "./board";

export function askBot(bot: RunningBot, board: Board): number {
  const cells = [...board].map((mark) => (mark === "." ? "" : mark));
  const cell = bot.call(cells, turnOf(board));
  if (typeof cell !== "number" || board[cell] === undefined) throw bot.reject(cell, "not a cell from 0 to 8");
  if (board[cell] !== ".") throw bot.reject(cell, `but that cell is taken on ${makeBoard(board)}`);
  return cell;
}
