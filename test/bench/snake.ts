import { seeded } from "../../src/games/random";
import { range } from "../../src/games/range";
import { advance } from "../../src/games/snake/advance";
import { BOTS, botTurns } from "../../src/games/snake/bots";
import { playLeague } from "../../src/games/snake/league";
import { MAX_TICKS, Recording } from "../../src/games/snake/recording";
import { SNAKE_BOTS } from "../../src/games/snake/roster";
import { emptyWorld, TERMINAL_FIELD } from "../../src/games/snake/world";
import { finish } from "../../src/search/job";
import { percentile, table, target } from "./report";

const ENTRANTS = SNAKE_BOTS.map((name) => ({ name, bot: BOTS[name] }));
const SEEKS = 2000;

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

/** Four greedy bots on the arena's field, each joining again when it dies. */
function longRecording() {
  const joins = range(4).map((id) => ({ id, name: `greedy ${id}` }));
  const recording = new Recording(emptyWorld(TERMINAL_FIELD));
  while (recording.length < MAX_TICKS) {
    const world = recording.latest;
    const turns = botTurns(world, () => BOTS.greedy, [1]);
    recording.append(advance(world, { turns, joins }, seeded(1, world.tick)).events);
  }
  return recording;
}

function seeking() {
  const recording = longRecording();
  const random = seeded(2);
  const times = range(SEEKS).map(() => {
    const step = random.below(MAX_TICKS + 1);
    const start = performance.now();
    recording.resultAt(step);
    return performance.now() - start;
  });
  const [median, high, worst] = [0.5, 0.99, 1].map((share) => percentile(times, share).toFixed(2));
  table(`${SEEKS} random seeks in a recording of ${MAX_TICKS} ticks, in ms`, [{ median, "99%": high, worst }]);
  target("every seek takes under 16 ms", `${worst} ms`, Number(worst) < 16);
}

export async function run() {
  const [first, second] = league({ rules: "battle", width: 30, height: 20 }, 1000, 300);
  target(
    "astar leads with twice the wins of the next bot",
    `${first.name} ${first.wins.toFixed(1)}, ${second.name} ${second.wins.toFixed(1)}`,
    first.name === "astar" && first.wins >= 2 * second.wins,
  );
  league({ rules: "solo", width: 10, height: 10 }, 50, 3000);
  seeking();
}
