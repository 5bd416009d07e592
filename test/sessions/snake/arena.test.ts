import fc from "fast-check";
import { expect, test } from "vitest";
import { tick } from "../../../src/games/snake/tick";
import { DIRECTIONS } from "../../../src/games/snake/world";
import { Arena } from "../../../src/sessions/snake/arena";
import { SEEDED } from "../pieces";
import { arrange } from "./stage";

function ticks(arena, count) {
  for (let done = 0; done < count; done++) arena.tick();
}

test("a newcomer is one cell long and rests, while food grows to five", () => {
  const arena = new Arena([1]);
  arena.enter("");
  arena.tick();
  const { snakes } = arena.world;
  ticks(arena, 9);
  expect(snakes).toEqual([{ id: 0, name: "guest 1", body: [expect.any(Number)], heading: null }]);
  expect(arena.world.snakes).toEqual(snakes);
  expect(arena.world.food).toHaveLength(5);
});

test("three turns in a tick are used one a tick, and a repeat and a fourth are dropped", () => {
  const arena = new Arena([1]);
  const seat = arena.enter("Ada");
  arena.tick();
  for (const turn of ["up", "up", "left", "down", "right"]) seat.turn(turn);
  const headings = [1, 2, 3, 4].map(() => {
    arena.tick();
    return arena.world.snakes[0].heading;
  });
  expect(headings).toEqual(["up", "left", "down", "down"]);
});

test("the 65th snake is refused until one leaves", () => {
  const arena = new Arena([1], 2);
  const seats = Array.from({ length: 62 }, () => arena.enter(""));
  arena.tick();
  expect(arena.enter("late")).toBeUndefined();
  seats[5].leave();
  arena.tick();
  expect(arena.enter("late").id).toBe(seats[5].id);
});

test("joining and leaving in a loop takes no seats, and an old seat cannot end its successor", () => {
  const arena = new Arena([1]);
  const old = arena.enter("old");
  old.leave();
  for (let count = 0; count < 100; count++) arena.enter("").leave();
  arena.enter("Ada");
  old.leave();
  arena.tick();
  expect(arena.world.snakes.map(({ name }) => name)).toEqual(["Ada"]);
});

test("a full field refuses a snake rather than hang", () => {
  const arena = new Arena([1], 0, { rules: "battle", width: 4, height: 4 });
  for (let count = 0; count < 17; count++) arena.enter("");
  const refused = [];
  arena.watch((each) => refused.push(...each.refused));
  arena.tick();
  expect(refused).toEqual([16]);
});

test("a name that comes late reaches a snake that still rests", () => {
  const arena = new Arena([1]);
  const seat = arena.enter("");
  arena.tick();
  seat.rename("Ada");
  arena.tick();
  expect(arena.world.snakes.map(({ name }) => name)).toEqual(["Ada"]);
});

test("the leaderboard keeps the ten longest, each name once", () => {
  const arena = new Arena([1]);
  const seats = Array.from({ length: 13 }, (_, id) => arena.enter(`p${id}`));
  arena.tick();
  arrange(
    arena,
    seats.map(({ id }) => ({ body: Array(id + 1).fill(id) })),
  );
  arena.tick();
  for (const seat of seats) seat.leave();
  arena.tick();
  arena.enter("p11");
  arena.tick();
  arrange(arena, [{ body: Array(20).fill(0) }]);
  arena.tick();
  expect(arena.leaderboard.map(({ length }) => length)).toEqual([20, 13, 11, 10, 9, 8, 7, 6, 5, 4]);
});

test("the same seed gives the same game of bots", () => {
  const [first, again, other] = [1, 1, 2].map((seed) => {
    const arena = new Arena([seed], 3);
    ticks(arena, 100);
    return arena.world;
  });
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});

test("the events replay every tick, as players join, turn, are renamed and leave", () => {
  const action = fc.tuple(
    fc.nat(5),
    fc.constantFrom("enter", "leave", "rename", "join", "tick", "tick", ...DIRECTIONS),
  );
  const property = fc.property(fc.nat(), fc.array(action, { minLength: 150, maxLength: 200 }), (seed, actions) => {
    const arena = new Arena([seed], 2, { rules: "battle", width: 6, height: 5 });
    const seats = [];
    let replayed = arena.world;
    arena.watch(({ world, events }) => {
      replayed = tick(replayed, JSON.parse(JSON.stringify(events))).world;
      expect(replayed).toEqual(world);
    });
    for (const [who, what] of actions) {
      if (what === "tick") arena.tick();
      else if (what === "enter") seats[who] = arena.enter("");
      else if (!seats[who]) continue;
      else if (what === "rename") seats[who].rename(`${seats[who].name}!`);
      else if (what === "leave" || what === "join") seats[who][what]();
      else seats[who].turn(what);
    }
  });
  fc.assert(property, SEEDED);
});
