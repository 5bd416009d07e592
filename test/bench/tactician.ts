import { BOTS } from "../../src/games/snake/bots";
import { playLeague } from "../../src/games/snake/league";
import { finish } from "../../src/search/job";
import { table, target } from "./report";

const LEAGUE = { field: { rules: "battle", width: 30, height: 20 }, games: 1000, ticks: 300, seed: 1 };

export async function run() {
  for (const seats of [
    ["tactician", "astar"],
    ["astar", "tactician"],
  ]) {
    const entrants = seats.map((name) => ({ name, bot: BOTS[name] }));
    const standings = finish(playLeague(entrants, LEAGUE));
    table(
      `${LEAGUE.games} duels on 30×20 with ${seats[0]} in the first seat`,
      standings.map(({ name, wins, deaths, meanLength }) => ({ name, wins, deaths, length: meanLength.toFixed(1) })),
    );
    const { wins } = standings.find(({ name }) => name === "tactician");
    target("tactician wins three games in four", wins, wins >= 0.75 * LEAGUE.games);
  }
}
