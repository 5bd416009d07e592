import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { seeded } from "../../src/common/random";
import { range } from "../../src/common/range";
import { advance } from "../../src/games/snake/advance";
import { BOTS, botTurns } from "../../src/games/snake/bots";
import { MAX_TICKS, Recording } from "../../src/games/snake/recording";
import { DIRECTIONS, emptyWorld, neighbour, TERMINAL_FIELD } from "../../src/games/snake/world";
import { percentile, table, target } from "./report";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

const SEEKS = 500;

/** A snake that goes round and round a square field: along the rows, and back up the first column. */
function circling(side, length) {
  const field = { rules: "solo", width: side, height: side };
  const rows = range(side).flatMap((y) => range(side - 1).map((x) => y * side + (y % 2 ? side - 1 - x : x + 1)));
  const ring = [...rows, ...range(side).map((y) => (side - 1 - y) * side)];
  const cellAt = (at) => ring[at % ring.length];
  const turnAt = (at) => DIRECTIONS.find((turn) => neighbour(field, cellAt(at), turn) === cellAt(at + 1));
  const snake = { id: 0, name: "ring", body: ring.slice(0, length).reverse(), heading: null };
  const events = range(MAX_TICKS).map((at) => ({ turns: [[0, turnAt(at + length - 1)]] }));
  return { start: { ...emptyWorld(field), snakes: [snake] }, events };
}

/** Bots on the arena's field, each joining again when it dies. */
function battle(snakes) {
  const joins = range(snakes).map((id) => ({ id, name: `greedy ${id}` }));
  const start = emptyWorld(TERMINAL_FIELD);
  const events = [];
  for (let world = start; world.tick < MAX_TICKS; ) {
    const next = advance(world, { turns: botTurns(world, () => BOTS.greedy, [1]), joins }, seeded(1, world.tick));
    events.push(next.events);
    world = next.world;
  }
  return { start, events };
}

function heapBytes() {
  collectGarbage();
  return process.memoryUsage().heapUsed;
}

/** The least of three tries, which leaves out other work on the machine. */
function milliseconds(work) {
  const times = range(3).map(() => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return Math.min(...times);
}

function measure(label, { start, events }, ticks) {
  const text = JSON.stringify(events.slice(0, ticks));
  const appending = milliseconds(() => new Recording(start, events.slice(0, ticks)));
  // Parsing flattens the text, which must not count as the recording's memory.
  JSON.parse(text);
  const before = heapBytes();
  const recording = new Recording(start, JSON.parse(text));
  const bytes = heapBytes() - before;
  const random = seeded(2);
  const steps = range(SEEKS).map(() => random.below(ticks + 1));
  const seeks = steps.map((step) => milliseconds(() => recording.resultAt(step)));
  return {
    game: label,
    ticks,
    deaths: recording.deaths.length,
    "µs an append": ((appending * 1000) / ticks).toFixed(1),
    "bytes a tick": Math.round(bytes / ticks),
    "median seek, ms": percentile(seeks, 0.5).toFixed(2),
    slowest: percentile(seeks, 1).toFixed(2),
  };
}

export async function run() {
  const [short, long, longest, crowd] = [circling(30, 9), circling(30, 900), circling(100, 9000), battle(8)];
  for (const game of [long, crowd]) measure("warming up", game, MAX_TICKS / 10);
  const rows = [
    measure("a snake of 900", long, MAX_TICKS / 10),
    measure("a snake of 900", long, MAX_TICKS),
    measure("eight bots", crowd, MAX_TICKS / 10),
    measure("eight bots", crowd, MAX_TICKS),
    measure("a snake of 9", short, MAX_TICKS),
    measure("a snake of 9,000", longest, MAX_TICKS),
  ];
  table(`Recordings, with ${SEEKS} random seeks in each`, rows);
  const slowest = Math.max(...rows.map((row) => Number(row.slowest)));
  target("every seek takes under 16 ms", `${slowest} ms`, slowest < 16);
  for (const column of ["µs an append", "bytes a tick"]) {
    const ratio = Math.max(rows[1][column] / rows[0][column], rows[3][column] / rows[2][column]);
    target(`ten times the ticks cost the same ${column}, give or take a quarter`, `${ratio.toFixed(2)}×`, ratio < 1.25);
  }
}
