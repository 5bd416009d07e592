// Runs the quine's own text with a clock, dice and sockets that the test controls, and reads the game off a terminal.
import { EventEmitter } from "node:events";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { QUINE_LINES } from "../../src/quine/text";
import { Terminal } from "../sessions/terminal";

const FOOD = 1;
const at = (row, column) => row * 80 + column;

/** Food appears on the cells `placed`, and after them in the top left corner, where no test goes. */
async function host(placed = []) {
  const terminal = new Terminal();
  const hooks = {};
  let taken = new Map();
  const process = {
    argv: ["node", "quine.js", "1"],
    stdout: { write: (text) => terminal.write(text) },
    on: () => process,
  };
  const net = { createServer: (welcome) => ({ listen: () => Object.assign(hooks, { welcome }) }) };
  const dice = Object.create(Math);
  // The quine draws from the list of free cells.
  dice.random = () => {
    const cell = placed.shift() ?? 0;
    return (cell - [...taken.keys()].filter((other) => other < cell).length + 0.5) / (1920 - taken.size);
  };
  const code = runInNewContext(QUINE_LINES.join("\n").replace("eval(", "return("));
  runInNewContext(code.replace("import(", "load("), {
    q: QUINE_LINES.join("\n").slice(1, QUINE_LINES[0].indexOf(")`")),
    t: QUINE_LINES.join("\n").split("`")[1],
    process,
    Math: dice,
    load: async () => net,
    setInterval: (tick, ms) => Object.assign(hooks, { tick, ms }),
  });
  await Promise.resolve();

  async function ticks(count = 1) {
    for (let done = 0; done < count; done++) {
      hooks.tick();
      taken = (await terminal.drawn()).colours;
    }
  }

  async function join(cell) {
    const socket = Object.assign(new EventEmitter(), {
      write() {},
      end: () => Object.assign(player, { isGone: true }),
    });
    const player = {
      isGone: false,
      type: (keys) => socket.emit("data", Buffer.from(keys, "latin1")),
      cells: () => terminal.cellsOf(colour),
    };
    placed.unshift(cell);
    hooks.welcome(socket);
    await ticks();
    const colour = terminal.colours.get(cell);
    expect(colour).toBeGreaterThan(FOOD);
    return player;
  }

  await ticks(5);
  return { terminal, ticks, join, ms: hooks.ms };
}

test("ten ticks a second add food one at a time, up to five, while a new snake rests", async () => {
  const { terminal, ticks, join, ms } = await host();
  const player = await join(at(5, 5));
  await ticks(5);
  expect([ms, terminal.cellsOf(FOOD).length, player.cells()]).toEqual([100, 5, [at(5, 5)]]);
});

test.each([
  ["\x1b[A", at(0, 40), at(23, 40)],
  ["\x1bOB", at(23, 40), at(0, 40)],
  ["D", at(23, 79), at(23, 0)],
  ["a", at(5, 0), at(5, 79)],
  ["\xff\xffd", at(5, 79), at(5, 0)],
  ["\xff\xfb\x03\xff\xfa\x22\x03\xff\xff\x04w\x03\xff\xf0a", at(5, 0), at(5, 79)],
])("%j, a byte at a time, wraps from cell %i to %i", async (keys, from, to) => {
  const { ticks, join } = await host();
  const player = await join(from);
  for (const key of keys) player.type(key);
  await ticks();
  expect(player.cells()).toEqual([to]);
});

test("eating adds a cell, and a snake may reverse through itself", async () => {
  const { terminal, ticks, join } = await host([at(5, 6), at(5, 7)]);
  const player = await join(at(5, 5));
  player.type("d");
  await ticks(3);
  expect(player.cells()).toEqual([at(5, 6), at(5, 7), at(5, 8)]);
  expect(terminal.cellsOf(FOOD)).toHaveLength(5);
  player.type("a");
  await ticks(4);
  expect(player.cells()).toEqual([at(5, 4), at(5, 5), at(5, 6)]);
});

test("three turns in a tick are used one a tick, and a repeat and a fourth are dropped", async () => {
  const { ticks, join } = await host();
  const player = await join(at(5, 5));
  player.type("ssdwa");
  await ticks(4);
  expect(player.cells()).toEqual([at(4, 6)]);
});

test("a head on another snake's body dies, and the other lives", async () => {
  const { ticks, join } = await host([at(5, 6), at(5, 7)]);
  const [long, short] = [await join(at(5, 5)), await join(at(8, 7))];
  long.type("d");
  short.type("w");
  await ticks(3);
  expect([long.isGone, short.isGone, short.cells()]).toEqual([false, true, []]);
});

test.each([
  ["heads on one cell both die", 2, true],
  ["one-cell snakes that swap places pass each other", 1, false],
])("%s", async (_, gap, die) => {
  const { ticks, join } = await host();
  const [left, right] = [await join(at(5, 5)), await join(at(5, 5 + gap))];
  left.type("d");
  right.type("a");
  await ticks();
  expect([left.isGone, right.isGone]).toEqual([die, die]);
});

test.each(["\x03", "\x04", "\xff\xf4"])("%j leaves", async (keys) => {
  const { ticks, join } = await host();
  const player = await join(at(5, 5));
  player.type(keys);
  await ticks();
  expect([player.isGone, player.cells()]).toEqual([true, []]);
});
