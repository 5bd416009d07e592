import { describe, expect, test } from "vitest";
import { seeded, shuffled } from "../../../src/common/random";
import { range } from "../../../src/common/range";
import { advance } from "../../../src/games/snake/advance";
import { describeDeath, tick } from "../../../src/games/snake/tick";
import { TurnQueue } from "../../../src/games/snake/turnQueue";
import { emptyWorld, hasFilledField, TERMINAL_FIELD } from "../../../src/games/snake/world";
import { busyGame, drawn, pictureOf } from "./drawing";

const joiners = (count) => range(count).map((id) => ({ id, name: `player ${id}` }));

describe("in a battle", () => {
  test.each([
    ["a snake rests until its first turn", ".A../....", {}, ".A../....", []],
    ["the field wraps sideways", "..aA/....", { A: "right" }, "A..a/....", []],
    ["the field wraps upwards", ".A../..../....", { A: "up" }, "..../..../.A..", []],
    ["eating adds one cell", "aA*./....", { A: "right" }, "aaA./....", []],
    ["a snake may reverse through itself", "aaA./....", { A: "left" }, ".Aa./....", []],
    ["a head on another's body dies", ".A../bbB./....", { A: "down", B: "right" }, "..../.bbB/....", ["A ran into B"]],
    ["a tail that moves on is no danger", "A.../bbB./....", { A: "down", B: "right" }, "..../AbbB/....", []],
    [
      "a tail that stays to grow is one",
      "A.../bbB*/....",
      { A: "down", B: "right" },
      "..../bbbB/....",
      ["A ran into B"],
    ],
    [
      "heads that meet across the wrap both die",
      ".A.B/....",
      { A: "left", B: "right" },
      "..../....",
      ["A met B head-on", "B met A head-on"],
    ],
    ["one-cell snakes that swap places pass", ".AB./....", { A: "right", B: "left" }, ".BA./....", []],
    [
      "longer snakes that swap places both die",
      "aABb/....",
      { A: "right", B: "left" },
      "..../....",
      ["A ran into B", "B ran into A"],
    ],
    [
      "a dying snake still kills",
      "aA.B/.C../....",
      { A: "right", B: "left", C: "up" },
      "..../..../....",
      ["A met B head-on", "B met A head-on", "C ran into A"],
    ],
  ])("%s", (_, before, headings, after, deaths) => {
    const result = tick(drawn(before, headings), {});
    expect(pictureOf(result.world)).toBe(after);
    expect(result.deaths.map((death) => `${death.name} ${describeDeath(death)}`)).toEqual(deaths);
  });

  test("heads that meet on food both eat", () => {
    const { ate, deaths, world } = tick(drawn("A*B./....", { A: "right", B: "left" }), {});
    expect([ate, deaths.map(({ length }) => length), world.food]).toEqual([[0, 1], [2, 2], []]);
  });

  test("any order of players gives the same tick", () => {
    const random = seeded(1);
    for (const { before, wishes, ...result } of busyGame({ rules: "battle", width: 6, height: 5 }, 1, 500)) {
      const [turns, joins, leaves] = [[...wishes.turns], wishes.joins, wishes.leaves].map((list) =>
        shuffled(list, random),
      );
      expect(advance(before, { turns: new Map(turns), joins, leaves }, seeded(1, before.tick))).toEqual(result);
      const reversed = tick({ ...before, snakes: before.snakes.toReversed() }, result.events);
      expect(reversed.world.snakes.toSorted((a, b) => a.id - b.id)).toEqual(result.world.snakes);
    }
  });

  test("each tick adds one food until there are five", () => {
    let world = emptyWorld(TERMINAL_FIELD);
    const counts = range(7).map((step) => {
      world = advance(world, {}, seeded(step)).world;
      return new Set(world.food).size;
    });
    expect(counts).toEqual([1, 2, 3, 4, 5, 5, 5]);
  });

  test("joining a full board is refused and does not hang", () => {
    const { world, events } = advance(drawn("Aaaa/.aaa"), { joins: joiners(4).slice(1) }, seeded(1));
    expect(events).toEqual({ joins: [{ id: 1, name: "player 1", cell: 4 }] });
    expect(advance(world, { joins: joiners(4) }, seeded(1)).events).toEqual({});
  });

  test("a 65th snake is refused", () => {
    expect(advance(emptyWorld(TERMINAL_FIELD), { joins: joiners(65) }, seeded(1)).world.snakes).toHaveLength(64);
  });
});

describe("under the solo rules", () => {
  test.each([
    ["a wall kills", "..aA/....", "right", "right", "..../....", ["wall"]],
    ["the snake's own body kills", ".Aa./aaa.", "left", "down", "..../....", ["self"]],
    ["the head may follow the tail", ".Aa./.aa.", "left", "down", ".aa./.Aa.", []],
    ["a reversal is ignored", "aA../....", "right", "left", ".aA./....", []],
  ])("%s", (_, before, heading, turn, after, causes) => {
    const { world, deaths } = tick(drawn(before, { A: heading }, "solo"), { turns: [[0, turn]] });
    expect([pictureOf(world), deaths.map(({ cause }) => cause)]).toEqual([after, causes]);
  });

  test("there is one snake and one food", () => {
    const { events } = advance(drawn("A..*/....", {}, "solo"), { joins: joiners(2) }, seeded(1));
    expect(events).toEqual({});
  });

  test("filling the board wins", () => {
    const before = drawn("*Aaa/aaaa", { A: "left" }, "solo");
    expect([before, advance(before, {}, seeded(1)).world].map(hasFilledField)).toEqual([false, true]);
  });
});

describe("turns typed within a tick", () => {
  test("both count, so that a U-turn takes two ticks", () => {
    let world = drawn("aA../....", { A: "right" }, "solo");
    const queue = new TurnQueue();
    for (const turn of ["down", "left"]) queue.push(turn, "right");
    for (const _ of range(2)) world = tick(world, { turns: [[0, queue.take()]] }).world;
    expect(pictureOf(world)).toBe("..../Aa..");
  });

  test("are kept up to three, without repeats", () => {
    const queue = new TurnQueue();
    for (const turn of ["right", "up", "up", "left", "down", "right"]) queue.push(turn, "right");
    expect(range(4).map(() => queue.take())).toEqual(["up", "left", "down", undefined]);
  });
});
