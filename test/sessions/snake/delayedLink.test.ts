import { expect, test } from "vitest";
import { QUINE_LINES } from "../../../src/quine/text";
import { Arena } from "../../../src/sessions/snake/arena";
import { TelnetPlayer } from "../../../src/sessions/snake/telnetPlayer";
import { subnegotiation, TelnetReader } from "../../../src/sessions/telnet";
import { linkTo } from "./stage";

/** Five seconds of `telnet -l Tess` over a link that takes `delay` ms each way. Gives the names on each leaderboard. */
function join({ delay, phase = 0, keyAt = -1, name = "Tess" }) {
  const arena = new Arena([1]);
  const underWay = [];
  let now = 0;
  const later = (act) => underWay.push({ at: now + delay, act });
  const send = (bytes) => later(() => player.receive(Uint8Array.from(bytes)));
  const reader = new TelnetReader();
  function obey({ kind, option }) {
    if (option !== 39 || !name) return;
    send(kind === "option" ? [255, 251, 39] : subnegotiation(39, [0, ...Buffer.from(`\0USER\x01${name}`)]));
  }
  const link = linkTo((data) => later(() => reader.read(Buffer.from(data), obey)));
  const player = new TelnetPlayer(arena, arena.enter(""), QUINE_LINES, link);
  const boards = [];
  arena.watch(({ leaderboard }) => leaderboard && boards.push(leaderboard.map((score) => score.name)));
  for (; now < 5000; now++) {
    if (now === keyAt) send(Buffer.from("w"));
    while (underWay[0]?.at <= now) underWay.shift().act();
    if (now % 100 === phase) arena.tick();
  }
  return boards;
}

test.each([0, 20, 50, 300, 1000])("over a link with %i ms of delay, no guest is ever ranked", (delay) => {
  for (const phase of [0, 30, 60, 99]) expect(join({ delay, phase })).toEqual([["Tess"]]);
});

test("a key that overtakes the name leaves no guest behind", () => {
  expect(join({ delay: 300, keyAt: 0 }).at(-1)).toEqual(["Tess"]);
});

test("a true guest is ranked once it moves", () => {
  expect(join({ delay: 50, name: "" })).toEqual([]);
  expect(join({ delay: 50, name: "", keyAt: 500 }).at(-1)).toEqual(["guest 1"]);
});
