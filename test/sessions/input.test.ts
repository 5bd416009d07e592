import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seeded } from "../../src/common/random";
import { cleanName, quote } from "../../src/common/text";
import { randomFlag } from "../../src/sessions/flags";
import { LineReader } from "../../src/sessions/lines";
import { subnegotiation, TelnetReader } from "../../src/sessions/telnet";
import { cut, pieceLengths, SEEDED } from "./pieces";

describe("lines", () => {
  test("are the same however they end and wherever the text is split", () => {
    const endedLines = fc.array(fc.tuple(fc.string(), fc.constantFrom("\n", "\r\n", "\r\0")));
    const property = fc.property(endedLines, pieceLengths, (lines, lengths) => {
      const reader = new LineReader();
      const read = cut(lines.flat().join(""), lengths).flatMap((piece) => reader.read(piece));
      expect(read).toEqual(lines.map(([line]) => line));
    });
    fc.assert(property, SEEDED);
  });

  test("need no ending at the end of the input", () => {
    const reader = new LineReader();
    expect([reader.read("a\nb"), reader.end(), reader.end()]).toEqual([["a"], ["b"], []]);
  });

  test.each([
    ["x", 131072],
    ["é", 65536],
    ["🐍", 32768],
  ])("of %s may be 128 KiB and no longer", (character, count) => {
    const reader = new LineReader();
    const longest = character.repeat(count);
    expect(reader.read(`${longest}\n${longest}x\nlater\n`)).toEqual([longest]);
    expect(reader.hasOverflowed).toBe(true);
  });
});

describe("telnet", () => {
  test("commands are taken out of the data, wherever the bytes are split", () => {
    const bytes = [97, 255, 251, 31, 98, 255, 255, ...subnegotiation(31, [0, 255, 0, 240]), 255, 241, 99];
    const property = fc.property(pieceLengths, (lengths) => {
      const reader = new TelnetReader();
      const commands = [];
      const pieces = cut(Buffer.from(bytes), lengths);
      expect(pieces.flatMap((piece) => [...reader.read(piece, (each) => commands.push(each))])).toEqual([
        97, 98, 255, 99,
      ]);
      expect(commands).toEqual([
        { kind: "option", verb: 251, option: 31 },
        { kind: "subnegotiation", option: 31, bytes: [0, 255, 0, 240] },
        { kind: "command", code: 241 },
      ]);
    });
    fc.assert(property, SEEDED);
  });

  test("a long subnegotiation is cut short", () => {
    const commands = [];
    new TelnetReader().read(Buffer.from(subnegotiation(39, Array(5000).fill(1))), (each) => commands.push(each));
    expect(commands[0].bytes).toHaveLength(255);
  });
});

test("a name is cut to 32 whole characters and loses its control characters", () => {
  expect(cleanName(" \x1b[2Ja\x00b\u202e\x9b ")).toBe("[2Jab");
  expect(cleanName("x".repeat(40))).toBe("x".repeat(32));
  expect(cleanName(`x${"🐍".repeat(40)}`)).toBe(`x${"🐍".repeat(31)}`);
});

test("a peer's words are quoted short and harmless", () => {
  expect(quote(`\x07${"x".repeat(100)}`)).toBe(`"${"x".repeat(60)}…"`);
});

test("default flags have the originals' shapes", () => {
  expect(randomFlag("match", seeded(1))).toMatch(/^VolgaCTF\{[0-9a-f]{32}\}$/);
  expect(randomFlag("puzzle", seeded(1))).toMatch(/^Defenit\{[0-9a-f]{32}\}$/);
});
