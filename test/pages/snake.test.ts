import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { DIRECTIONS, emptyWorld, snakeOf, TERMINAL_FIELD } from "../../src/games/snake/world";
import { parseEarlier } from "../../src/pages/snake/arena";
import { describeLocal } from "../../src/pages/snake/narration";
import { memoryStore } from "../../src/shell/state/platform";
import { pickFrom, restlessly } from "./restless";
import { openTab } from "./tab";

const recordingOf = (tab) => tab.page.local.getState().recording;
const stateOf = (tab) => tab.page.local.timeline.getState();

function titleOf({ page: { local } }) {
  const timeline = local.timeline.getState();
  return describeLocal(local.getState(), timeline, local.getState().recording.resultAt(timeline.step), "").title;
}

async function crashed(query = "rules=solo&size=16x16&seed=3") {
  const tab = await openTab(`#/snake?${query}`);
  tab.page.local.steer("down");
  await tab.wait(3000);
  return tab;
}

describe("a local game", () => {
  test("pauses at the user's death and says why, in a battle too", async () => {
    expect(titleOf(await crashed())).toBe("You hit the wall");
    const tab = await openTab("#/snake?size=16x16&seed=3");
    tab.page.local.steer("up");
    await tab.wait(10_000);
    expect(titleOf(tab)).toBe("You ran into astar");
    expect(stateOf(tab)).toMatchObject({ step: 18, length: 18, isPlaying: false });
  });

  test("is not changed by Take over or Rewind until the first steer, and then Back returns to it", async () => {
    const tab = await crashed();
    const events = [...recordingOf(tab).events];
    tab.page.local.rewind();
    await tab.wait(2000);
    expect(recordingOf(tab).events).toEqual(events);
    expect(stateOf(tab)).toMatchObject({ step: events.length - 8, isPlaying: false });
    tab.page.local.steer("right");
    await tab.wait(100);
    expect(recordingOf(tab).events.slice(events.length - 8)).toEqual([{ turns: [[0, "right"]] }]);
    await tab.back();
    expect(recordingOf(tab).events).toEqual(events);
  });

  test("gives a snake that joins again all the time it wants", async () => {
    const tab = await openTab("#/snake?size=16x16&seed=3");
    tab.page.local.steer("up");
    await tab.wait(3000);
    tab.page.local.join();
    await tab.wait(3000);
    expect([titleOf(tab), stateOf(tab).length]).toEqual(["Steer to start", 19]);
  });

  test("resumes when it is steered", async () => {
    const tab = await openTab("#/snake?players=you&seed=1");
    tab.page.local.steer("up");
    await tab.wait(500);
    tab.page.local.timeline.pause();
    tab.page.local.steer("left");
    await tab.wait(500);
    expect(stateOf(tab)).toMatchObject({ length: 10, isPlaying: true });
  });

  test("keeps a best for its size and rule, but not from a snake that was taken over", async () => {
    const tab = await openTab("#/snake?rules=solo&size=16x16&seed=3");
    const { local } = tab.page;
    const [[head], [food]] = [recordingOf(tab).start.snakes[0].body, recordingOf(tab).start.food];
    const [across, down] = [(food % 16) - (head % 16), (food >> 4) - (head >> 4)];
    for (const [direction, cells] of [
      [across > 0 ? "right" : "left", across],
      [down > 0 ? "down" : "up", down],
    ]) {
      local.steer(direction);
      await tab.wait(100 * Math.abs(cells));
    }
    await tab.go("#/snake?rules=solo&size=10x10&seed=3&players=astar&ticks=100");
    await tab.settle();
    local.arm(0);
    local.steer(recordingOf(tab).latest.snakes[0].heading);
    await tab.wait(300);
    expect(local.bests.getState().lengths).toEqual({ "solo 16x16": 2 });
  });

  test("keeps its rivals through a spell of solo", async () => {
    const { local } = (await openTab("#/snake?players=you,greedy,greedy")).page;
    for (const rules of ["solo", "battle"]) local.restart({ field: { rules, width: 16, height: 16 } });
    expect(local.getState().seats).toEqual(["you", "greedy", "greedy"]);
  });

  test("stops at a bot's fault, and goes on once it is mended", async () => {
    const tab = await openTab("#/");
    const code = { kind: "snake", name: "Mine", source: "function turn() { return 1; }" };
    const choice = tab.shell.library.add(code);
    await tab.go(`#/snake?players=${choice}&run=1`);
    await tab.wait(500);
    expect(tab.page.local.ticks.getState().fault.message).toContain('not "up"');
    expect(stateOf(tab)).toMatchObject({ length: 0, isPlaying: false });
    tab.shell.library.add({ ...code, source: 'function turn() { return "up"; }' }, choice);
    await tab.settle();
    expect(tab.page.local.ticks.getState().fault).toBeUndefined();
  });
});

describe("a long game", () => {
  /** The user's snake rests while the bots play 6,000 ticks. */
  async function long(options) {
    const tab = await openTab("#/snake?size=48x28&seed=1&players=greedy,random,random&ticks=6000", options);
    await tab.settle();
    tab.page.local.arm(tab.page.local.takeable());
    tab.page.local.steer("up");
    await tab.wait(100);
    tab.page.local.timeline.pause();
    return tab;
  }

  test("that only built-in bots played is a short link, which plays as it always did", async () => {
    const tab = await openTab("#/snake?size=16x16&seed=7&players=astar,greedy,random&speed=150&run=1");
    // How many ticks a batch holds depends on the machine's speed.
    while (stateOf(tab).isPlaying && recordingOf(tab).length <= 2000) await tab.wait(200);
    const link = tab.router.sharedLink();
    expect(link.length).toBeLessThan(120);
    const other = await openTab(link);
    await other.settle();
    expect(recordingOf(other).length).toBeGreaterThan(2000);
    expect(recordingOf(other).events).toEqual(recordingOf(tab).events);
  });

  test("that the user played is kept in the browser, survives a reload, and is shared as a file", async () => {
    const tab = await long();
    const events = [...recordingOf(tab).events];
    await tab.reload();
    await tab.settle();
    expect(tab.address.length).toBeLessThan(200);
    expect(recordingOf(tab).events).toEqual(events);
    expect(tab.page.needsFile()).toBe(true);
    tab.page.saveAsFile();

    const elsewhere = await openTab(tab.address);
    expect(elsewhere.notices[0].text).toContain("shared as a replay file");
    await elsewhere.page.openFile(new File([tab.downloads[0].text], "long.json"));
    await elsewhere.settle();
    expect(recordingOf(elsewhere).events).toEqual(events);
  });

  test("goes into the address after all where storage is blocked", async () => {
    const set = () => {
      throw new Error("blocked");
    };
    const tab = await long({ local: { ...memoryStore(), set } });
    await tab.reload();
    expect(recordingOf(tab).length).toBe(6001);
  });

  test("kept by version 1 opens whole", async () => {
    const local = memoryStore();
    local.set("plyground.reel:a", readFileSync("test/fixtures/reel-v1.json", "utf8"));
    const tab = await openTab("#/snake?v=1&rules=battle&size=12x8&seed=5&players=you,greedy&kept=a&ticks=520", {
      local,
    });
    await tab.settle();
    expect(recordingOf(tab).length).toBe(520);
    expect(tab.page.local.getState().notes).toEqual({ 510: ["a note"] });
  });

  test("is stored only when it is saved: reading its fields writes nothing", async () => {
    const tab = await long();
    const stored = () => tab.local.keys().map((key) => [key, tab.local.get(key)]);
    tab.page.local.timeline.stepBy(1);
    await tab.settle();
    const before = stored();
    expect(tab.page.fields().kept).toBeUndefined();
    expect(tab.page.sharedFields().kept).toBeUndefined();
    expect(stored()).toEqual(before);
    expect(tab.router.sharedLink()).toMatch(/kept=\w+&ticks=6002/);
    expect(stored()).not.toEqual(before);
  });

  describe.each([
    ["a seed", (tab) => tab.go("#/snake?size=48x28&seed=1&players=greedy,random,random&ticks=6001")],
    ["storage", (tab, earlier) => tab.go(earlier.router.sharedLink())],
    [
      "a file",
      async (tab, earlier) => {
        earlier.page.saveAsFile();
        await tab.page.openFile(new File([earlier.downloads[0].text], "long.json"));
        await tab.reply();
      },
    ],
  ])("that is still opening from %s when the view changes", (_, open) => {
    let earlier = null;
    beforeAll(async () => {
      earlier = await long();
    });

    test.each([
      ["on changing back", (tab) => tab.page.showMode("local")],
      ["with Back", (tab) => tab.back()],
      ["after a reload", (tab) => tab.reload().then(() => tab.page.showMode("local"))],
    ])("is whole %s", async (_, comeBack) => {
      const tab = await openTab("#/snake", { local: earlier.local });
      await open(tab, earlier);
      expect(titleOf(tab)).toBe("Opening the game…");
      tab.page.showMode("online");
      await comeBack(tab);
      await tab.settle();
      expect(recordingOf(tab).length).toBe(6001);
    });
  });

  test("can be skipped to its end, and the skip can be stopped", async () => {
    const tab = await openTab("#/snake?rules=solo&size=10x10&seed=1&players=astar");
    tab.page.local.skipToEnd();
    await tab.reply();
    tab.page.local.halt();
    const { length } = recordingOf(tab);
    await tab.wait(500);
    expect(length).toBeGreaterThan(0);
    expect(recordingOf(tab).length).toBe(length);
    await tab.go("#/snake?rules=solo&size=10x10&seed=1&players=greedy");
    tab.page.local.skipToEnd();
    await tab.settle();
    expect(titleOf(tab)).toBe("greedy ran into itself");
  });
});

test("a snake that dies on food has the length that is shown as its best", async () => {
  const tab = await openTab("#/snake?rules=battle&size=16x16&seed=301&plain=1");
  tab.page.local.steer("right");
  await tab.wait(2500);
  const { deaths, ate } = recordingOf(tab).resultAt(16);
  expect(ate).toContain(0);
  expect(tab.page.local.bests.getState().lengths).toEqual({ "battle 16x16": deaths.find(({ id }) => id === 0).length });
});

test("a replay file keeps who was steering", async () => {
  const tab = await openTab("#/snake?size=16x16&seed=3&players=astar,greedy");
  tab.page.local.arm(1);
  tab.page.local.steer("up");
  await tab.wait(300);
  tab.page.saveAsFile();
  const other = await openTab("#/snake");
  await other.page.openFile(new File([tab.downloads[0].text], "replay.json"));
  await other.wait(500);
  expect(other.page.local.getState().driver).toBe(1);
});

test("a notice about a file goes when another game is on show", async () => {
  const tab = await openTab("#/snake");
  await tab.page.openFile(new File(["?"], "notes.json"));
  await tab.settle();
  expect(tab.notices).toHaveLength(1);
  tab.page.local.restart({ seed: 5 });
  expect(tab.notices).toEqual([]);
});

describe("online", () => {
  function greet(tab, ticks) {
    tab.socket.say({ type: "snapshot", version: 1, world: emptyWorld(TERMINAL_FIELD), leaderboard: [] });
    for (let tick = 0; tick < ticks; tick++) tab.socket.say({ type: "tick", events: {} });
  }

  function seat(tab) {
    tab.page.arena.join();
    tab.socket.say({ type: "seat", id: 0 });
    tab.socket.say({ type: "tick", events: { joins: [{ id: 0, name: "Ada", cell: 5 }] } });
  }

  function reconnect(tab, ticks) {
    tab.socket.drop();
    tab.clock.pass(500);
    greet(tab, ticks);
  }

  test("every recording before a dropped connection is kept", async () => {
    const tab = await openTab("#/snake?mode=online");
    greet(tab, 10);
    reconnect(tab, 20);
    reconnect(tab, 30);
    await tab.reload();
    const earlier = parseEarlier(tab.shell.drafts.getState()["snake.earlier"]);
    expect(earlier.map(({ ticks }) => ticks)).toEqual([10, 20, 30]);
    await tab.go(earlier[0].link);
    expect(recordingOf(tab).length).toBe(10);
  });

  test("a long recording that is paused is stored when it is shared, and not before", async () => {
    const tab = await openTab("#/snake?mode=online");
    greet(tab, 4500);
    tab.page.arena.timeline.seek(4);
    await tab.wait(1000);
    expect(tab.local.keys()).toEqual([]);
    const other = await openTab(tab.router.sharedLink(), { local: tab.local });
    await other.settle();
    expect(tab.page.needsFile()).toBe(true);
    expect(stateOf(other)).toMatchObject({ step: 4, length: 4500 });
  });

  test("a player has the same key after a reload", async () => {
    const tab = await openTab("#/snake?mode=online");
    greet(tab, 1);
    seat(tab);
    const before = tab.socket.sent;
    await tab.reload();
    greet(tab, 1);
    expect(tab.socket.sent).toEqual(before);
  });

  test("a projector that is opened in a pause goes live", async () => {
    const tab = await openTab("#/snake?mode=online");
    greet(tab, 10);
    tab.page.arena.timeline.seek(4);
    tab.page.showMode("projector");
    tab.socket.say({ type: "tick", events: {} });
    expect(tab.page.arena.timeline.getState().step).toBe(11);
  });

  test.each(["projector", "online"])("mode=%s recovers from a reload while the server is down", async (mode) => {
    const tab = await openTab(`#/snake?mode=${mode}`);
    if (mode === "online") greet(tab, 1);
    await tab.reload();
    const refused = tab.socket;
    refused.drop();
    tab.clock.pass(500);
    expect([tab.page.arena.getState().status, tab.socket === refused]).toEqual(["absent", false]);
    greet(tab, 3);
    expect(tab.page.arena.isLive()).toBe(true);
  });

  test("a reconnect seats a player again, but leaves alone one who is looking back", async () => {
    const tab = await openTab("#/snake?mode=online");
    greet(tab, 10);
    seat(tab);
    reconnect(tab, 10);
    expect(tab.socket.sent).toEqual([{ type: "join", name: "", key: expect.any(String) }]);
    seat(tab);
    tab.page.arena.timeline.seek(4);
    reconnect(tab, 30);
    expect(tab.socket.sent).toEqual([]);
    expect(tab.page.arena.timeline.getState()).toMatchObject({ step: 4, length: 11, isPlaying: false });
  });

  test("a steer returns to live play, and a reload while paused stays online", async () => {
    const tab = await openTab("#/snake?mode=online");
    greet(tab, 10);
    seat(tab);
    tab.page.arena.timeline.seek(4);
    tab.page.arena.steer("up");
    expect(tab.page.arena.isLive()).toBe(true);
    tab.page.arena.timeline.pause();
    await tab.reload();
    greet(tab, 0);
    expect(tab.socket.sent).toEqual([{ type: "join", name: "", key: expect.any(String) }]);
  });

  test("the local game waits through a reload, and leaving hangs up", async () => {
    const tab = await crashed();
    const { events } = recordingOf(tab);
    tab.page.showMode("online");
    await tab.reload();
    tab.page.showMode("local");
    expect(recordingOf(tab).events).toEqual(events);
    expect(tab.socket.isClosed).toBe(true);
  });
});

test("a restless user loses nothing", () =>
  restlessly({
    route: "snake",
    query: "?size=8x8&plain=1",
    actions: {
      steer: ({ local }, number) => local.steer(pickFrom(DIRECTIONS, number)),
      play: ({ local }) => local.timeline.play(),
      step: ({ local }) => local.timeline.stepBy(1),
      seek: ({ local }, number) => local.timeline.seek(number % 6),
      takeOver: ({ local }) => local.takeable() !== undefined && local.arm(local.takeable()),
      join: ({ local }) => local.join(),
      rules: ({ local }, number) =>
        local.restart({ field: { rules: pickFrom(["solo", "battle"], number), width: 8, height: 8 } }),
      bots: ({ local }) => local.restart({ seats: ["astar", "random"] }),
      newGame: ({ local }) => local.restart({}),
      async card(_, __, tab) {
        await tab.go("#/snake?main");
      },
      focus: ({ view }, number) => view.setState({ focus: number % 2 }),
    },
    onShow({ local, view }) {
      const { recording, seats, seed, driver } = local.getState();
      return [
        recording.start,
        [...recording.events],
        seats,
        seed,
        driver,
        local.timeline.getState().step,
        view.getState(),
      ];
    },
    work({ local }) {
      const { start, events } = local.getState().recording;
      return [events.length > 0 ? [start, ...events].map((each) => JSON.stringify(each)).join() : ""];
    },
    check({ local, plan, view }) {
      const { recording } = local.getState();
      const { step, length } = local.timeline.getState();
      expect(length).toBe(recording.length);
      const { result } = plan.getState();
      if (result)
        expect(result).toMatchObject({ tick: step, id: snakeOf(recording.worldAt(step), view.getState().focus).id });
    },
  }));
