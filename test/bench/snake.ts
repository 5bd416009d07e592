import { rankSnakes } from "../league/hall";
import { table, target } from "./report";

async function league(rules, size, games, ticks) {
  const standings = await rankSnakes(["random", "greedy", "astar"], { rules, size, games, ticks });
  table(
    `${games} seeded ${rules} games on ${size}, of up to ${ticks} ticks`,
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
  const [first, second] = await league("battle", "30x20", 1000, 300);
  target(
    "astar leads with twice the wins of the next bot",
    `${first.name} ${first.wins.toFixed(1)}, ${second.name} ${second.wins.toFixed(1)}`,
    first.name === "astar" && first.wins >= 2 * second.wins,
  );
  await league("solo", "10x10", 50, 3000);
}
