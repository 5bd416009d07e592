import { describeTwoPlayers, type TwoPlayerDescriptor } from "../twoPlayer/descriptor";
import { askBot } from "./askBot";
import { RULES } from "./game";
import { DESCRIPTIONS, isUnbeatable, PLAYERS, type PlayerName } from "./roster";
import { PYTHON_STARTER, STARTER } from "./starter";

export const ticTacToe: TwoPlayerDescriptor = describeTwoPlayers({
  name: "tictactoe",
  title: "Tic-tac-toe",
  starter: { name: "My player", source: STARTER, python: PYTHON_STARTER },
  rules: RULES,
  ladder: PLAYERS.map((name) => ({ name, description: DESCRIPTIONS[name], isUnbeatable: isUnbeatable(name) })),
  released: { opponent: "house", records: "ladder" },
  askBot,
  async loadPlayers() {
    const { createPlayer } = await import("./players");
    return (name, random) => createPlayer(name as PlayerName, random);
  },
});
