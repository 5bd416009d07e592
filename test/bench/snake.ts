import { BOTS } from "../../src/games/snake/bots";
import { playLeague } from "../../src/games/snake/league";
import { finish } from "../../src/search/job";
import { table, target } from "./report";

const ENTRANTS = ["random", "greedy", "astar"].map((name) => ({ name, bot: BOTS[name] }));

function league(field, games, ticks) {
  const standings = finish(playLeague(ENTRANTS, { field, games, ticks, seed: 1 }));
  table(
    `${games} seeded ${field.rules} games on ${field.width}×${field.height}, of up to ${ticks} ticks`,
    standings.map(({ name, wins, deaths, meanLength }) => ({
      bot: name,
      wins: wins.toFixed(1),
      deaths,
      "mean length": meanLength.toFixed(1),
    })),
  );
  return standings;
}

export async function run() {
  const [first, second] = league({ rules: "battle", width: 30, height: 20 }, 1000, 300);
  target(
    "astar leads with twice the wins of the next bot",
    `${first.name} ${first.wins.toFixed(1)}, ${second.name} ${second.wins.toFixed(1)}`,
    first.name === "astar" && first.wins >= 2 * second.wins,
  );
  league({ rules: "solo", width: 10, height: 10 }, 50, 3000);
}
