import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { MAX_TICKS, Recording } from "../../../src/games/snake/recording";
import { EventsSchema, faultInEvents, faultInWorld, WorldSchema } from "../../../src/games/snake/schema";
import { snakeOf } from "../../../src/games/snake/world";
import { busyGame, drawn } from "./drawing";

const throughJson = (schema, value) => v.parse(schema, JSON.parse(JSON.stringify(value)));

describe.each([
  ["battle", 1],
  ["battle", 2],
  ["solo", 3],
])("a %s game of seed %i, with players joining and leaving,", (rules, seed) => {
  const ticks = [...busyGame({ rules, width: 8, height: 6 }, seed, 400)];
  const recordFrom = (first, end) =>
    new Recording(
      throughJson(WorldSchema, ticks[first].before),
      ticks.slice(first, end).map(({ events }) => throughJson(EventsSchema, events)),
    );

  test.each([0, 77])("is reproduced at every tick by a recording from tick %i", (first) => {
    expect(ticks.some(({ events }) => events.leaves)).toBe(true);
    const recording = recordFrom(first);
    for (const [at, { world, ate, deaths }] of ticks.slice(first).entries()) {
      expect(recording.worldAt(at + 1)).toEqual(world);
      expect(recording.resultAt(at + 1)).toEqual({ world, ate, deaths });
    }
    const deaths = ticks.slice(first).flatMap((each, at) => each.deaths.map((death) => ({ step: at + 1, death })));
    expect(recording.deaths).toEqual(deaths);
    expect(recording.meals).toHaveLength(ticks.slice(first).flatMap(({ ate }) => ate).length);
    for (const { step, id, length } of recording.meals) {
      const { world, deaths } = ticks[first + step - 1];
      expect(length).toBe((deaths.find((death) => death.id === id) ?? snakeOf(world, id).body).length);
    }
  });

  test.each([0, 33, 255, 256, 257, 400])("can be cut at step %i and played on", (step) => {
    const recording = recordFrom(0);
    recording.cutAt(step);
    expect(recording).toEqual(recordFrom(0, step));
    for (const { events } of ticks.slice(step)) recording.append(events);
    expect(recording).toEqual(recordFrom(0));
  });

  test("has no fault in any world or event", () => {
    expect(ticks.flatMap(({ before, events }) => faultInWorld(before) ?? faultInEvents(before, events) ?? [])).toEqual(
      [],
    );
  });
});

test("a recording says why it can go no further", () => {
  const solo = (picture, events) => new Recording(drawn(picture, {}, "solo"), events);
  const left = { turns: [[0, "left"]] };
  expect(solo(".A/*.", [left]).ending).toBeUndefined();
  expect(solo(".A/*.", [left, {}]).ending).toBe("dead");
  expect(solo("*A/aa", [left]).ending).toBe("filled");
  expect(solo(".A/*.", Array(MAX_TICKS).fill({})).ending).toBe("limit");
});

describe("data from outside", () => {
  const world = drawn("A.B./*.../..../....");
  const join = (id, cell) => ({ id, name: "new", cell });

  test.each([
    [{ width: 3 }],
    [{ height: 101 }],
    [{ rules: "tron" }],
    [{ food: [1.5] }],
    [{ snakes: [{ ...world.snakes[0], body: [] }] }],
    [{ snakes: [{ ...world.snakes[0], id: 64 }] }],
  ])("is no world with %j", (change) => {
    expect(v.is(WorldSchema, { ...world, ...change })).toBe(false);
  });

  test.each([[{ turns: [[0, "back"]] }], [{ food: [1, 3] }], [{ teleports: [] }]])("is no tick with %j", (events) => {
    expect(v.is(EventsSchema, events)).toBe(false);
  });

  test.each([
    [{ food: [16] }, "cell 16 is outside the field"],
    [{ snakes: world.snakes.toReversed() }, "its snakes are not in order of id"],
    [{ rules: "solo" }, "the solo rules allow only one snake"],
  ])("is an impossible world with %j", (change, fault) => {
    expect(faultInWorld({ ...world, ...change })).toBe(fault);
  });

  test.each([
    [{ turns: [[5, "up"]] }, "snake 5 is not in the game"],
    [{ leaves: [5] }, "snake 5 is not in the game"],
    [{ joins: [join(1, 9)] }, "snake 1 joins while it is in the game"],
    [{ joins: [join(2, 9), join(2, 10)] }, "snake 2 joins while it is in the game"],
    [{ joins: [join(2, 0)] }, "cell 0 is not free"],
    [{ joins: [join(2, 9)], food: [9] }, "cell 9 is not free"],
    [{ food: [4] }, "cell 4 is not free"],
    [{ food: [16] }, "cell 16 is not free"],
  ])("is an impossible tick with %j", (events, fault) => {
    expect(faultInEvents(world, events)).toBe(fault);
  });

  test("cannot bring a sixth food, or a second snake under the solo rules", () => {
    expect(faultInEvents(drawn("****/*.../..../...."), { food: [9] })).toBe("there is too much food");
    const solo = drawn("A.../..../..../....", {}, "solo");
    expect(faultInEvents(solo, { joins: [join(1, 9)] })).toBe("the solo rules allow only one snake");
  });
});
