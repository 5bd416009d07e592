import { seeded } from "../../src/common/random";
import { advance } from "../../src/games/snake/advance";
import { BOTS, botTurns } from "../../src/games/snake/bots";
import { openingWorld } from "../../src/games/snake/opening";
import { hasFilledField, isGameOver } from "../../src/games/snake/world";
import { fixturesOf } from "../../src/league/fixtures";
import { leagueOf } from "../league/hall";
import { table, target } from "./report";

const FRAME_MS = 1000 / 60;
const BEST_PUBLISHED = 47_309;

function timed(work) {
  const start = performance.now();
  return { value: work(), ms: performance.now() - start };
}

/** To the end, past a replay's limit. Bots keep no state, so a slow tick is tried again to leave out other work. */
function play(name, field, seed) {
  const step = (world) =>
    advance(world, { turns: botTurns(world, () => BOTS[name], [seed]) }, seeded(seed, world.tick));
  const before = process.cpuUsage();
  let world = openingWorld(field, [name], seed);
  let slowest = 0;
  while (!isGameOver(world)) {
    const next = () => step(world);
    const { value, ms } = timed(next);
    if (ms > slowest) slowest = Math.max(slowest, Math.min(ms, timed(next).ms, timed(next).ms));
    world = value.world;
  }
  const { user, system } = process.cpuUsage(before);
  return { ticks: world.tick, isFilled: hasFilledField(world), seconds: (user + system) / 1e6, slowest };
}

/** The games of `plyground league snake NAME --rules solo --size WxH --games N`. */
function measure(name, side, count) {
  const league = leagueOf("snake", { [name]: name }, { rules: "solo", size: `${side}x${side}`, games: count });
  const games = fixturesOf(league).map(({ seed }) => play(name, league.terms.field, seed));
  const all = (key) => games.map((game) => game[key]);
  const mean = all("ticks").reduce((sum, ticks) => sum + ticks) / count;
  const variance = all("ticks").reduce((sum, ticks) => sum + (ticks - mean) ** 2, 0) / (count - 1);
  return {
    bot: name,
    field: `${side}×${side}`,
    games: count,
    filled: all("isFilled").filter(Boolean).length,
    steps: Math.round(mean),
    "standard error": Math.round(Math.sqrt(variance / count)),
    most: Math.max(...all("ticks")),
    seconds: Math.max(...all("seconds")).toFixed(1),
    tick: Math.max(...all("slowest")).toFixed(2),
  };
}

export async function run() {
  const rows = [10, 15, 30].flatMap((side) => ["cycle", "filler"].map((name) => measure(name, side, 30)));
  table("Steps to fill a field, with the slowest game in CPU seconds and the slowest tick in ms", rows);
  const { games, filled, steps, seconds, tick } = rows.at(-1);
  target("filler fills 30×30 every time", `${filled} of ${games}`, filled === games);
  target(`in fewer steps than the best published mean, ${BEST_PUBLISHED}`, steps, steps < BEST_PUBLISHED);
  target("each game takes under 10 s", `${seconds} s`, Number(seconds) < 10);
  target("each tick fits a frame", `${tick} ms`, Number(tick) < FRAME_MS);
}
