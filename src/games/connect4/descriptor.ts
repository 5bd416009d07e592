import type { RunningBot } from "../bot";
import { describeTwoPlayers, type TwoPlayerDescriptor } from "../twoPlayer/descriptor";
import type { Position } from "../twoPlayer/game";
import { COLUMNS, moverOf, rowsOf } from "./grid";
import { KAGGLE } from "./kaggle";
import { gridOf, RULES } from "./rules";
import { PYTHON_STARTER, STARTER } from "./starter";

/** This game's part of the bot API that docs/bots.md describes. A bot counts columns from 0. */
function askBot(bot: RunningBot, position: Position): number {
  const grid = gridOf(position);
  const board = rowsOf(grid).map((row) => [...row].map((mark) => (mark === "." ? "" : mark)));
  const index = bot.call(board, moverOf(grid));
  if (typeof index !== "number" || COLUMNS[index] === undefined) throw bot.reject(index, "not a column from 0 to 6");
  if (board[0][index])
    throw bot.reject(index, `but that column is full after ${position}, where the columns are 1 to 7`);
  return COLUMNS[index];
}

export const connect4: TwoPlayerDescriptor = describeTwoPlayers({
  name: "connect4",
  title: "Four in a row",
  starter: { name: "My player", source: STARTER, python: PYTHON_STARTER },
  botFunctions: ["move", "\\w*agent\\w*"],
  rules: RULES,
  ladder: [
    { name: "random", description: "Plays any column." },
    { name: "tactics", description: "Takes a win and blocks yours, and otherwise plays anywhere." },
    { name: "depth2", description: "Looks at its move and your reply. A double threat beats it." },
    { name: "depth4", description: "Looks four moves ahead with alpha-beta." },
    { name: "mcts", description: "Plays 3,000 games out at random before each move." },
    { name: "depth8", description: "Looks eight moves ahead with alpha-beta." },
    { name: "perfect", description: "Always wins if it starts, and makes no mistake from the ninth stone on." },
  ],
  deep: { searchDepth: 4, opening: 4, judgedFrom: 14 },
  callSteps: 30_000_000,
  firstEntrants: ["random", "tactics", "depth2", "depth4"],
  askBot,
  glue: KAGGLE,
  loadPlayers: async () => (await import("./players")).createPlayer,
  loadSolver: async () => new (await import("./bookLookup")).BookedSolver(),
});
