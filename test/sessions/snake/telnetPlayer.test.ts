import { describe, expect, test } from "vitest";
import { QUINE_LINES } from "../../../src/quine/text";
import { Arena } from "../../../src/sessions/snake/arena";
import { OWN_MARK } from "../../../src/sessions/snake/screen";
import { TelnetPlayer } from "../../../src/sessions/snake/telnetPlayer";
import { subnegotiation } from "../../../src/sessions/telnet";
import { Terminal } from "../terminal";
import { arrange, linkTo } from "./stage";

const GROUND = `${QUINE_LINES.join("\n")}\n`;
const windowOf = (columns, rows) => subnegotiation(31, [0, columns, 0, rows]);

function connect(terminal = new Terminal(), arena = new Arena([1])) {
  const sent = [];
  const link = linkTo((data) => {
    sent.push(Buffer.from(data));
    terminal.write(data);
  });
  const player = new TelnetPlayer(arena, arena.enter(""), QUINE_LINES, link);
  const type = (keys) => player.receive(Buffer.from(keys));
  async function ticks(count = 1) {
    for (let done = 0; done < count; done++) arena.tick();
    await terminal.drawn();
  }
  return { arena, terminal, link, player, sent, type, ticks };
}

test("it opens with the original's negotiation", () => {
  expect([...connect().sent[0].subarray(0, 13)]).toEqual([255, 253, 34, 255, 250, 34, 1, 0, 255, 240, 255, 251, 1]);
});

describe("the screen", () => {
  test("is always the quine, with food in colour 1 and snakes where the arena has them", async () => {
    const { arena, terminal, ticks } = connect(new Terminal(), new Arena([1], 6));
    for (let round = 0; round < 12; round++) {
      await ticks(5);
      const { food, snakes } = arena.world;
      expect(terminal.text).toBe(GROUND);
      expect(new Set(terminal.cellsOf(1))).toEqual(new Set(food));
      expect(new Set(terminal.colours.keys())).toEqual(new Set([...food, ...snakes.flatMap(({ body }) => body)]));
    }
  });

  test("gives 64 snakes 64 colours, none of them the food's", async () => {
    const { arena, terminal, ticks } = connect();
    for (let count = 1; count < 64; count++) arena.enter("");
    await ticks(2);
    const colours = new Set(arena.world.snakes.map(({ body }) => terminal.colours.get(body[0])));
    expect(colours.size).toBe(64);
    for (const reserved of [undefined, 1, OWN_MARK]) expect(colours).not.toContain(reserved);
  });

  test("blinks your snake for two seconds, then marks its head", async () => {
    const { terminal, ticks } = connect();
    let marked = "";
    for (let count = 0; count < 30; count++) {
      await ticks();
      marked += terminal.cellsOf(OWN_MARK).length;
    }
    expect(marked).toMatch(/^(1+0+){5}1{11}$/);
  });

  test("does not scroll at the bottom right cell", async () => {
    const { arena, terminal, ticks } = connect();
    await ticks(25);
    arrange(arena, [{ body: [1918], heading: "right" }]);
    for (const head of [1919, 1840]) {
      await ticks();
      expect(terminal.cellsOf(OWN_MARK)).toEqual([head]);
      expect(terminal.text).toBe(GROUND);
    }
  });

  test("is sent only where it changed", async () => {
    const { sent, type, ticks } = connect();
    await ticks(25);
    sent.length = 0;
    await ticks();
    expect(sent).toEqual([]);
    type("d");
    await ticks();
    expect(Buffer.concat(sent).length).toBeLessThan(60);
  });

  test("skips frames for a client that does not read, and then catches up", async () => {
    const { arena, terminal, link, sent, type, ticks } = connect();
    await ticks(25);
    type("s");
    link.congested = true;
    sent.length = 0;
    await ticks(10);
    expect(sent).toEqual([]);
    link.congested = false;
    await ticks();
    expect(terminal.cellsOf(OWN_MARK)).toEqual([arena.world.snakes[0].body[0]]);
  });

  test("is drawn in a window of 0×0, which means unknown", async () => {
    const { terminal, type, ticks } = connect();
    type(windowOf(0, 0));
    await ticks();
    expect(terminal.text).toBe(GROUND);
  });

  test("gives way to a message in a window of 40×12, until that grows", async () => {
    const { terminal, type, ticks } = connect(new Terminal(40, 12));
    type(windowOf(40, 12));
    await ticks();
    expect(terminal.text.trim()).toBe("This window is 40x12.\nSnake needs 80x24.\nEnlarge it, or Ctrl-C.");
    terminal.resize(80, 24);
    type(windowOf(80, 24));
    await ticks();
    expect(terminal.text).toBe(GROUND);
  });

  test("shows a death with its cause and the leaderboard, and Enter joins again", async () => {
    const { arena, terminal, type, ticks } = connect();
    arena.enter("Bob");
    await ticks();
    arrange(arena, [
      { body: [10, 9, 8], heading: "right" },
      { body: [91, 11], heading: null },
    ]);
    await ticks(2);
    expect(terminal.text).toMatch(/You ran into Bob, at length 3\..*1\. +3 {2}guest 1\n +2\. +2 {2}Bob/s);
    type("\r\0");
    await ticks();
    expect(terminal.text).toBe(GROUND);
    expect(arena.world.snakes).toHaveLength(2);
  });
});

describe("input", () => {
  test.each([
    ["\x1b[A", "up"],
    ["\x1bOB", "down"],
    ["\x1b[1;5C", "right"],
    ["\x1b[D", "left"],
    ["W", "up"],
    ["\x1ba", "left"],
    ["\x1b[3~s", "down"],
    ["\xff\xffd", "right"],
    ["\x1b\xff\xf1[\xff\xfb\x03A", "up"],
    ["\xff\xfa\x22\x03\x03\xff\xff\x04w\xff\xf0", null],
  ])("%j turns %s, whole or a byte at a time", async (keys, heading) => {
    const bytes = [...Buffer.from(keys, "latin1")];
    for (const pieces of [[bytes], bytes.map((byte) => [byte])]) {
      const { arena, link, type, ticks } = connect();
      await ticks();
      pieces.forEach(type);
      await ticks();
      expect(arena.world.snakes[0].heading).toBe(heading);
      expect(link.keptAlive).toBe(heading ? 1 : 0);
    }
  });

  test("telnet's USER is asked for once, and names the snake", async () => {
    const { arena, sent, type, ticks } = connect();
    type([255, 251, 39, 255, 251, 39]);
    expect(sent.filter((bytes) => bytes.includes("USER"))).toHaveLength(1);
    type(subnegotiation(39, [...Buffer.from("\0\0USER\x01민\x1b수\0DISPLAY\x01:0")]));
    await ticks();
    expect(arena.world.snakes[0].name).toBe("민수");
  });
});

test.each([
  ["Ctrl-C", ({ type }) => type([3])],
  ["Ctrl-D", ({ type }) => type([4])],
  ["IAC IP", ({ type }) => type([255, 244])],
  ["the host's closing", ({ player }) => player.close("Time is up.")],
])("%s restores the terminal and takes the snake away", async (_, leave) => {
  const game = connect();
  await game.ticks(3);
  expect(await game.terminal.isRestored()).toBe(false);
  leave(game);
  await game.ticks();
  expect(game.terminal.text).toContain("Your longest snake was 1.");
  expect(await game.terminal.isRestored()).toBe(true);
  expect([game.link.outcome, game.arena.world.snakes]).toEqual(["longest snake 1", []]);
});
