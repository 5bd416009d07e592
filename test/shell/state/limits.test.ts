import { readFileSync } from "node:fs";
import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { parseDocument } from "../../../src/common/stored/document";
import { createGauge } from "../../../src/common/stored/gauge";
import { pack, unpack } from "../../../src/common/stored/packed";
import { HistorySchema, REPLAY_FORMAT } from "../../../src/games/snake/stored/replay";
import { openTab } from "../../pages/tab";

const REPLAY = JSON.parse(readFileSync("test/fixtures/replay-v1.json", "utf8"));
const [SNAKE] = REPLAY.start.snakes;
const many = (count, item) => Array(count).fill(item);
const keyed = (count, item) => ({ ...many(count, item) });
const game = (change) => `snake?game=${pack({ ...REPLAY, ...change })}`;
const start = (snakes) => game({ start: { ...REPLAY.start, snakes } });
const LONG = many(10_000, 0);

test.each([
  ["200,000 items in one list", () => game({ ticks: many(200_001, 0) })],
  ["500,000 objects", () => game({ ticks: many(6, many(100_000, {})) })],
  ["4,000,000 values", () => game({ ticks: many(401, LONG) })],
  ["16 levels", () => game({ ticks: JSON.parse("[".repeat(16) + "]".repeat(16)) })],
  ["32 MiB", () => `challenges?typed=${pack(["x".repeat(2 ** 25)])}`],
  ["at ticks: .* 100,000", () => game({ ticks: many(100_001, 0) })],
  ["at ticks.0.leaves: .* 64", () => game({ ticks: [{ leaves: many(65, 0) }] })],
  ["at ticks.0.turns: .* 64", () => game({ ticks: [{ turns: many(65, [0, "up"]) }] })],
  ["at ticks.0.joins: .* 64", () => game({ ticks: [{ joins: many(65, { id: 5, name: "", cell: 0 }) }] })],
  ["at start.snakes: .* 64", () => start(many(65, SNAKE))],
  ["20,000 cells", () => start([0, 1, 2].map((id) => ({ ...SNAKE, id, body: LONG })))],
  ["at notes: .* 100,001", () => game({ notes: keyed(100_002, 0) })],
  ['"notes", .* 10,000', () => `tictactoe?notes=${pack({ 1: many(10_001, "") })}`],
  ['"with", .* 256', () => `tictactoe?with=${pack(keyed(257, 0))}`],
  ['"typed", .* 20,000', () => `challenges?typed=${pack(many(20_001, ""))}`],
  ["9 moves at most", () => "tictactoe?moves=0123456780"],
])("a link past a limit is told so: %s", async (cause, link) => {
  const tab = await openTab(`#/${link()}`);
  expect(tab.notices.map(({ text }) => text)).toEqual([expect.stringMatching(cause)]);
});

test("a file is measured before it is parsed", () => {
  expect(parseDocument(REPLAY_FORMAT, `[${"0,".repeat(200_000)}`).error).toBe(
    "it is too large: it holds more than 200,000 items in one list.",
  );
});

test("the longest game, with a turn and a note in every tick, is within the limits", () => {
  const history = { start: REPLAY.start, ticks: many(100_000, { turns: [[0, "up"]] }), notes: keyed(100_001, ["é"]) };
  expect(JSON.stringify(unpack(HistorySchema, pack(history)).value)).toBe(JSON.stringify(history));
});

test("text of any script comes back whole from many pieces", () => {
  const text = fc.sample(fc.string({ unit: "grapheme" }), { seed: 1, numRuns: 5000 }).join();
  expect(unpack(v.string(), pack(text)).value).toBe(text);
});

test("marks inside strings are not counted, wherever the text is cut", () => {
  const marks = fc.string({ unit: fc.constantFrom(...'"\\,[]{}a') });
  const property = fc.property(fc.array(marks, { minLength: 1 }), fc.nat(), (strings, cut) => {
    const text = JSON.stringify(strings);
    const excess = (gauge) => gauge(text.slice(0, cut % text.length)) ?? gauge(text.slice(cut % text.length));
    expect(excess(createGauge(strings.length))).toBeUndefined();
    expect(excess(createGauge(strings.length - 1))).toContain("values");
  });
  fc.assert(property, { seed: 1 });
});
