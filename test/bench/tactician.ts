import { rankSnakes } from "../league/hall";
import { table, target } from "./report";

const LEAGUE = { size: "30x20", games: 1000, ticks: 300, seed: 1 };

export async function run() {
  for (const seats of [
    ["tactician", "astar"],
    ["astar", "tactician"],
  ]) {
    const standings = await rankSnakes(seats, LEAGUE);
    table(
      `${LEAGUE.games} duels on 30×20 with ${seats[0]} in the first seat`,
      standings.map(({ name, wins, deaths, meanLength }) => ({ name, wins, deaths, length: meanLength.toFixed(1) })),
    );
    const { wins } = standings.find(({ name }) => name === "tactician");
    target("tactician wins three games in four", wins, wins >= 0.75 * LEAGUE.games);
  }
}
