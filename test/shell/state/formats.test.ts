import { readFileSync } from "node:fs";
import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { makeDocument, parseDocument } from "../../../src/common/stored/document";
import { pack, unpack } from "../../../src/common/stored/packed";
import { BOT_FORMAT } from "../../../src/games/botFormat";
import { PACKED_GAME_FORMAT } from "../../../src/games/snake/stored/parts";
import { REPLAY_FORMAT, recordingOf } from "../../../src/games/snake/stored/replay";
import { LEAGUE_FORMAT } from "../../../src/pages/league/archive";
import { PROGRESS_FORMAT } from "../../../src/pages/puzzle/progress";
import { BESTS_FORMAT } from "../../../src/pages/snake/bests";
import { makeLink, parseLink, splitHash } from "../../../src/shell/state/formats/link";
import { RESUME_FORMAT } from "../../../src/shell/state/formats/resume";
import { SETTINGS_FORMAT } from "../../../src/shell/state/formats/settings";
import { LADDER_FORMAT } from "../../../src/views/twoPlayer/ladder";

const fixture = (name, version = 1) => readFileSync(`test/fixtures/${name}-v${version}.json`, "utf8");
const seeded = { seed: 1, numRuns: 200 };

describe.each([
  BOT_FORMAT,
  REPLAY_FORMAT,
  RESUME_FORMAT,
  SETTINGS_FORMAT,
  LADDER_FORMAT,
  PROGRESS_FORMAT,
  BESTS_FORMAT,
  PACKED_GAME_FORMAT,
  LEAGUE_FORMAT,
])("a stored $name", (format) => {
  const text = fixture(format.name, format.version);

  test("of the latest version opens whole, and is written back the same", () => {
    expect(JSON.parse(makeDocument(format, parseDocument(format, text).value))).toEqual(JSON.parse(text));
  });

  test("is refused with the reason when cut off, newer, or something else", () => {
    expect(parseDocument(format, text.slice(0, -5)).error).toContain("cut off");
    expect(parseDocument(format, JSON.stringify({ ...JSON.parse(text), version: format.version + 1 }))).toMatchObject({
      isNewer: true,
    });
    expect(parseDocument(format, "null").error).toBe(`it is not a plyground ${format.name}.`);
  });
});

test("a resume of version 1 keeps its latest link, under the address that it was for", () => {
  expect(parseDocument(RESUME_FORMAT, fixture("resume")).value).toEqual({
    entries: [["#/tictactoe?v=1&moves=0", "#/tictactoe?v=1&moves=04"]],
    pages: [],
    drafts: {},
  });
});

describe("a replay", () => {
  const replay = parseDocument(REPLAY_FORMAT, fixture("replay")).value;

  test("of version 1 plays out as it did", () => {
    const { deaths, latest } = recordingOf(replay).value;
    expect(deaths.map(({ step, death }) => [step, death.name, death.cause, death.length])).toEqual([
      [3, "You", "head-on", 2],
      [3, "astar", "head-on", 1],
    ]);
    expect(latest).toMatchObject({ tick: 4, snakes: [], food: [40] });
  });

  test("that breaks the rules is refused at its tick", () => {
    const ticks = [...replay.ticks, { turns: [[0, "up"]] }];
    expect(recordingOf({ ...replay, ticks }).error).toMatch(/tick 5: snake 0 is not in the game/);
  });

  test("with a wrong value is refused at its place", () => {
    expect(parseDocument(REPLAY_FORMAT, fixture("replay").replace('"left"', '"west"')).error).toContain(
      "ticks.0.turns.1.1",
    );
  });
});

describe("a link", () => {
  test("is readable where it can be, and leaves out what is empty", () => {
    expect(makeLink("puzzle", { board: "1,0", setup: "astar/bot:a", t: 0, run: false, moves: "" })).toBe(
      "#/puzzle?v=1&board=1,0&setup=astar/bot:a&t=0",
    );
  });

  test("carries any text unchanged", () => {
    fc.assert(
      fc.property(fc.string({ unit: "grapheme", minLength: 1 }), (text) => {
        const { query } = splitHash(new URL(makeLink("page", { text }), "http://127.0.0.1").hash);
        expect(parseLink(v.strictObject({ text: v.string() }), query).value).toEqual({ text });
      }),
      seeded,
    );
  });

  test("never makes the parser throw", () => {
    const modules = import.meta.glob("../../../src/pages/*/link.ts", { eager: true });
    const schemas = Object.values(modules).flatMap((module) =>
      Object.values(module).filter((each) => each.type === "strict_object"),
    );
    expect(schemas.length).toBeGreaterThanOrEqual(5);
    for (const schema of schemas) {
      const value = fc.oneof(fc.string(), fc.stringMatching(/^[0-9XO,./:a-z]{0,20}$/));
      fc.assert(
        fc.property(fc.constantFrom(...Object.keys(schema.entries)), value, (key, text) => {
          const parsed = parseLink(schema, `${key}=${text}`);
          expect(parsed.ok || parsed.error.length > 0).toBe(true);
        }),
        seeded,
      );
    }
  });

  test("with packed data gives it back, and notices a cut anywhere", () => {
    fc.assert(
      fc.property(fc.array(fc.string({ unit: "binary" })), fc.nat(), (lines, cut) => {
        const packed = pack(lines);
        expect(unpack(v.array(v.string()), packed).value).toEqual(lines);
        expect(unpack(v.array(v.string()), packed.slice(0, cut % packed.length)).ok).toBe(false);
      }),
      seeded,
    );
  });
});
