// Sound links, files and messages with one part spoilt: each must give a value or a named fault, and never a throw.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { pack, unpack } from "../../src/common/stored/packed";
import { DIRECTIONS } from "../../src/games/snake/world";
import { ticTacToe } from "../../src/games/tictactoe/descriptor";
import { parsePlayerMessage } from "../../src/sessions/snake/messages";
import { splitHash } from "../../src/shell/state/formats/link";
import { memoryStore } from "../../src/shell/state/platform";
import { linkOf } from "../../src/views/twoPlayer/link";
import { openTab } from "./tab";

const fixture = (name) => JSON.parse(readFileSync(`test/fixtures/${name}-v1.json`, "utf8"));
const REPLAY = fixture("replay");
const SCHEMAS = import.meta.glob("../../src/pages/*/link.ts", { eager: true });
SCHEMAS["../../src/pages/tictactoe/link.ts"] = { link: linkOf(ticTacToe.twoPlayer) };

const anyPart = fc.oneof(
  fc.integer({ min: -1, max: 70 }),
  fc.constantFrom(undefined, null, [], {}, "", 0.5, 9999, 2 ** 53, "__proto__", "solo", "bot:a", ...DIRECTIONS),
  fc.jsonValue({ maxDepth: 2 }),
);

function pathsIn(json) {
  const inside = json && typeof json === "object" ? Object.entries(json) : [];
  return [[], ...inside.flatMap(([key, part]) => pathsIn(part).map((path) => [key, ...path]))];
}

function replaced(json, [key, ...path], part) {
  if (key === undefined) return part;
  return Object.assign(structuredClone(json), { [key]: replaced(json[key], path, part) });
}

const spoilt = (json) =>
  fc.tuple(fc.constantFrom(...pathsIn(json)), anyPart).map(([path, part]) => replaced(json, path, part) ?? null);

const check = (arbitrary, predicate, numRuns = 200) =>
  fc.assert(fc.asyncProperty(arbitrary, predicate), { seed: 1, numRuns });

/** What the page shows has a link, and that link opens. */
async function expectSound(tab) {
  for (const { text } of tab.notices) expect(text).not.toMatch(/TypeError|Cannot read|is not (a function|iterable)/);
  await tab.go(tab.router.sharedLink());
  expect(tab.notices.filter(({ topic }) => topic === "link")).toEqual([]);
}

const LINKS = [
  ...fixture("links"),
  ...JSON.parse(readFileSync("test/fixtures/links-v1-more.json", "utf8")).slice(5),
  ...JSON.parse(readFileSync("test/fixtures/links-v1-own.json", "utf8")),
  ...fixture("maze-links"),
  fixture("check-links")[0],
];

test.each(LINKS.map(({ link }) => link))("a spoilt link opens or is refused: %#", async (link) => {
  const { route, query } = splitHash(link);
  const fields = Object.fromEntries(new URLSearchParams(query));
  const schema = Object.values(SCHEMAS[`../../src/pages/${route}/link.ts`]).find(({ entries }) => entries);
  const words = fc.constantFrom(...Object.values(fields), "", "0", "1", "63", "99999", "bot:a", "constructor");
  const changes = Object.entries(fields).map(([key, text]) => {
    const packed = unpack(v.unknown(), text);
    const edited = fc
      .tuple(fc.nat(text.length), fc.nat(2), fc.stringMatching(/^[0-9XOq,./:]{0,2}$/))
      .map(([at, cut, typed]) => text.slice(0, at) + typed + text.slice(at + cut));
    const arbitrary = fc.tuple(fc.constant(key), packed.ok ? spoilt(packed.value).map(pack) : edited);
    return { arbitrary, weight: packed.ok ? 8 : 1 };
  });
  const added = { arbitrary: fc.tuple(fc.constantFrom(...Object.keys(schema.entries), "with"), words), weight: 8 };
  const refusals = new Set();
  await check(fc.oneof(added, ...changes), async ([key, text]) => {
    const tab = await openTab(`#/${route}?${new URLSearchParams({ ...fields, [key]: text })}`);
    refusals.add(tab.notices.some(({ topic }) => topic === "link"));
    await expectSound(tab);
  });
  // A parser that refused every link, or none, would pass all of the above.
  expect(refusals).toEqual(new Set([true, false]));
});

test("a spoilt replay file opens or is refused", () =>
  check(spoilt(REPLAY), async (replay) => {
    const tab = await openTab("#/snake?seed=123456");
    await tab.page.openFile(new File([JSON.stringify(replay)], "game.json"));
    await tab.wait(100);
    expect(tab.page.local.getState().seed === 123456).toBe(tab.notices.length > 0);
    await expectSound(tab);
  }));

test("a spoilt long game opens or is reported", () => {
  const game = fixture("reel");
  const part = spoilt(unpack(v.unknown(), game.parts[0]).value).map((each) => ({ ...game, parts: [pack(each)] }));
  return check(fc.oneof(spoilt(game), part), async (stored) => {
    const local = memoryStore();
    local.set("plyground.reel:a", JSON.stringify(stored));
    const tab = await openTab("#/snake?seed=1&kept=a&ticks=4", { local });
    await tab.wait(100);
    await expectSound(tab);
  });
});

test("a spoilt message from the arena is taken or ends the connection", () => {
  const messages = [
    { type: "snapshot", version: 1, world: REPLAY.start, leaderboard: [{ name: "a", length: 2 }] },
    { type: "seat", id: 0 },
    ...REPLAY.ticks.map((events) => ({ type: "tick", events })),
  ];
  return check(spoilt(messages).filter(Array.isArray), async (said) => {
    const tab = await openTab("#/snake?mode=online");
    for (const message of said) if (!tab.socket.isClosed) tab.socket.say(message);
    tab.page.arena.timeline.seek(0);
    await expectSound(tab);
  });
});

test("a spoilt message from a player is one of the three, or none", () =>
  check(fc.oneof(spoilt({ type: "turn", direction: "up" }), spoilt({ type: "join", name: "a" })), async (sent) => {
    expect([undefined, sent]).toContainEqual(parsePlayerMessage(JSON.stringify(sent)));
  }));
