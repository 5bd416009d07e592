// The arena under load. Ticks are timed where a player would feel them: on arrival at a WebSocket watcher.
import { once } from "node:events";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import WebSocket from "ws";
import { pick, seeded } from "../../src/common/random";
import { QUINE_LINES } from "../../src/quine/text";
import { Arena } from "../../src/sessions/snake/arena";
import { TelnetPlayer } from "../../src/sessions/snake/telnetPlayer";
import { linkTo } from "../sessions/snake/stage";
import { withServer } from "./probedServer";
import { percentile, table, target } from "./report";

const TICK_MS = 100;

/** A turn, and Enter to join again after a death. */
const keys = (random) => `${pick([..."wasd"], random)}\r`;

function game(count, deafCount, seconds) {
  return withServer([], async (ports, memory) => {
    const random = seeded(1);
    const players = Array.from({ length: count }, () =>
      connect({ port: ports.snake, host: "127.0.0.1", noDelay: true }),
    );
    for (const socket of players.slice(deafCount)) socket.resume();
    const steering = setInterval(() => {
      for (const socket of players) socket.write(keys(random));
    }, 300);

    const watcher = new WebSocket(`ws://127.0.0.1:${ports.web}/arena`, { origin: `http://127.0.0.1:${ports.web}` });
    await once(watcher, "message");
    const arrivals = [];
    watcher.on("message", () => arrivals.push(performance.now()));
    await sleep(seconds * 1000);
    watcher.terminate();
    clearInterval(steering);

    // The earliest arrival, for its place in the order, fixes the grid that the others are late against.
    const offsets = arrivals.map((time, tick) => time - tick * TICK_MS);
    const grid = Math.min(...offsets);
    const lateness = offsets.map((offset) => offset - grid);
    const bytes = Math.max(...players.map(({ bytesRead }) => bytesRead)) / seconds;
    const { peak } = await memory();
    for (const socket of players) socket.destroy();
    const rate = ((arrivals.length - 1) * 1000) / (arrivals.at(-1) - arrivals[0]);
    return { count, seconds, rate, late: percentile(lateness, 0.99), worst: Math.max(...lateness), bytes, peak };
  });
}

/** The live heap in MB at each mark, with the clock run flat out, three bots, and a new player every 100 ticks. */
function heapAt(marks) {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  const arena = new Arena([1], 3);
  const random = seeded(1);
  const players = [];
  return marks.map((mark) => {
    while (arena.world.tick < mark) {
      if (arena.world.tick % 100 === 0)
        players.push(
          new TelnetPlayer(
            arena,
            arena.enter(""),
            QUINE_LINES,
            linkTo(() => {}),
          ),
        );
      if (players.length > 4) players.shift().close();
      pick(players, random).receive(Buffer.from(keys(random)));
      arena.tick();
    }
    collect();
    return process.memoryUsage().heapUsed / 1e6;
  });
}

export async function run() {
  const games = [await game(64, 1, 30), await game(4, 0, 10)];
  const [full, small] = games;
  table(
    "Telnet players over loopback; one of the 64 never reads",
    games.map(({ count, seconds, rate, late, worst, bytes, peak }) => ({
      players: count,
      seconds,
      "ticks/s": rate.toFixed(2),
      "99% late, ms": late.toFixed(1),
      "worst, ms": worst.toFixed(1),
      "bytes/s each": bytes.toFixed(0),
      "server's peak MB": peak.toFixed(0),
    })),
  );
  target("64 players hold ten ticks a second", full.rate.toFixed(2), Math.abs(full.rate - 10) < 0.05);
  target("99% of ticks are within 20 ms of their time", `${full.late.toFixed(1)} ms`, full.late <= 20);
  target("four players are each sent under 2 KB a second", `${small.bytes.toFixed(0)} bytes`, small.bytes < 2000);
  const [early, late] = heapAt([10_000, 100_000]);
  const figure = `${early.toFixed(1)} MB of heap at tick 10,000 and ${late.toFixed(1)} MB at tick 100,000`;
  target("an arena left running does not grow (by half a MB)", figure, late - early < 0.5);
}
