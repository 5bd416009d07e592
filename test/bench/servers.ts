// The match server under load. All clients run in this process, and wait for each board before they answer it.
import { connect } from "node:net";
import { seeded } from "../../src/common/random";
import { createPlayer } from "../../src/games/tictactoe/players";
import { finish } from "../../src/search/job";
import { LineReader } from "../../src/sessions/lines";
import { MatchClient } from "../../src/sessions/match/client";
import { PAUSE_MS } from "../../src/sessions/session";
import { withServer } from "./probedServer";
import { table, target } from "./report";

/** Whether a whole match won the flag. */
function playMatch(port, onRound) {
  const client = new MatchClient("bench", createPlayer("rules", seeded(1)), onRound);
  const reader = new LineReader();
  const socket = connect({ port, host: "127.0.0.1", noDelay: true }).setEncoding("utf8");
  socket.on("data", (text) => {
    for (const line of reader.read(text)) {
      const reply = finish(client.hear(line));
      if (reply) socket.write(reply);
    }
  });
  return new Promise((resolve) => socket.on("error", () => {}).on("close", () => resolve(client.result.flag !== null)));
}

function load(clients, rounds) {
  return withServer(["--only", "match", "--rounds", String(rounds)], async (ports, memory) => {
    const start = performance.now();
    // The heap is weighed late in play, as whatever a session hoarded would be freed at its end.
    const inPlay = [];
    let played = 0;
    const onRound = () => ++played === clients * rounds * 0.8 && inPlay.push(memory());
    const won = await Promise.all(Array.from({ length: clients }, () => playMatch(ports.match, onRound)));
    const seconds = (performance.now() - start - PAUSE_MS) / 1000;
    const { heap } = await inPlay[0];
    return { clients, rounds, flags: won.filter(Boolean).length, seconds, heap, peak: (await memory()).peak };
  });
}

export async function run() {
  const runs = [await load(1, 500), await load(500, 500), await load(50, 500), await load(50, 5000)];
  const [alone, crowd, short, long] = runs;
  table(
    "Matches over loopback, timed without the opening pause",
    runs.map(({ clients, rounds, flags, seconds, peak, heap }) => ({
      clients,
      rounds,
      flags,
      seconds: seconds.toFixed(2),
      "server's peak MB": peak.toFixed(0),
      "live heap MB": heap.toFixed(1),
    })),
  );
  target("one match takes under a second", `${alone.seconds.toFixed(2)} s`, alone.flags === 1 && alone.seconds < 1);
  target("500 clients at once all get their flags", crowd.flags, crowd.flags === 500);
  target("the server stays under 300 MB", `${crowd.peak.toFixed(0)} MB`, crowd.peak < 300);
  const [time, heap, peak] = ["seconds", "heap", "peak"].map((figure) => long[figure] / short[figure]);
  target("ten times the rounds takes about ten times as long (at most 13)", `${time.toFixed(1)} times`, time <= 13);
  const memory = `${heap.toFixed(2)} times (peak resident size, garbage included: ${peak.toFixed(2)} times)`;
  target("and no more live heap (within a tenth)", memory, heap <= 1.1);
}
