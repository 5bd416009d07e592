import { describe, expect, test } from "vitest";
import { pick, seeded } from "../../../src/common/random";
import { range } from "../../../src/common/range";
import { advance } from "../../../src/games/snake/advance";
import { BOTS, botTurns, planFor } from "../../../src/games/snake/bots";
import { streetsOf } from "../../../src/games/snake/fill/streets";
import { openingWorld } from "../../../src/games/snake/opening";
import { deadlyCells } from "../../../src/games/snake/safety";
import { addNewcomers, playTurns } from "../../../src/games/snake/tick";
import { distance, emptyWorld, hasFilledField, isGameOver, turnTo } from "../../../src/games/snake/world";
import { drawn } from "./drawing";

const fieldOf = (width, height) => ({ rules: "solo", width, height });
const FIELDS = [
  fieldOf(4, 4),
  fieldOf(4, 5),
  fieldOf(5, 4),
  fieldOf(5, 5),
  fieldOf(6, 6),
  fieldOf(7, 5),
  fieldOf(7, 6),
];
const planOf = (name, world) => planFor(BOTS[name], world, world.snakes[0], [1]);

function play(bot, start, seed, isOver = isGameOver) {
  const last = start.tick + 2 * (start.width * start.height) ** 2;
  let world = start;
  while (!isOver(world) && world.tick < last) {
    world = advance(world, { turns: botTurns(world, () => bot, [seed]) }, seeded(seed, world.tick)).world;
  }
  return world;
}

describe.each(FIELDS)("on $width×$height,", (field) => {
  const size = field.width * field.height;
  const startAt = (cell) => addNewcomers(emptyWorld(field), { joins: [{ id: 0, name: "", cell }] });

  test("the streets join neighbours, never both ways, and two cells that share an exit share both", () => {
    const { arrows, twins } = streetsOf(field);
    const exitsOf = (cell) => arrows.flatMap(([from, to]) => (from === cell ? [to] : [])).sort();
    for (const [from, to] of arrows) {
      expect(distance(field, from, to)).toBe(1);
      expect(exitsOf(to)).not.toContain(from);
      const sharers = range(size).filter((cell) => exitsOf(cell).includes(to));
      for (const cell of sharers) expect(exitsOf(cell)).toEqual(exitsOf(from));
      if (!twins.includes(from) && !twins.includes(to)) expect(sharers).toHaveLength(exitsOf(from).length);
    }
    expect(new Set(arrows.map(([, to]) => to)).size).toBe(size);
  });

  test.each(["cycle", "filler"])("%s fills the field from every start", (name) => {
    expect(range(size).filter((cell) => !hasFilledField(play(BOTS[name], startAt(cell), cell)))).toEqual([]);
  });

  test("filler fills it though each food is put as far off as can be", () => {
    let world = startAt(0);
    while (!isGameOver(world) && world.tick < 2 * size * size) {
      if (world.food.length === 0) {
        const free = range(size).filter((cell) => !world.snakes[0].body.includes(cell));
        const steps = free.map((cell) => planOf("filler", { ...world, food: [cell] }).path);
        const lengths = steps.map((path, at) => (path.at(-1) === free[at] ? path.length : Infinity));
        world = addNewcomers(world, { food: [free[lengths.indexOf(Math.max(...lengths))]] });
      }
      world = playTurns(world, { turns: [[0, planOf("filler", world).turn]] }).world;
    }
    expect(hasFilledField(world)).toBe(true);
  });

  if (size % 2 === 1) return;

  test("a snake that takes any open street at random never dies", () => {
    const { arrows } = streetsOf(field);
    function wanderer(world, snake, random) {
      const deadly = deadlyCells(world, snake);
      const open = arrows.filter(([from, to]) => from === snake.body[0] && !deadly[to]);
      return { turn: turnTo(world, ...pick(open, random)) };
    }
    for (const seed of range(3)) expect(play(wanderer, startAt(seed), seed).snakes).toHaveLength(1);
  });

  test("once it is behind, filler needs at most two laps for each food", () => {
    let world = { ...startAt(0), tick: size * size };
    for (let length = 1; length < size; length++) {
      const fed = play(BOTS.filler, world, length, ({ snakes }) => snakes[0].body.length > length);
      expect(fed.tick - world.tick).toBeLessThanOrEqual(2 * size);
      world = fed;
    }
  });
});

test("cycle goes to and fro along the rows, and back up the first column", () => {
  const { path } = planOf("cycle", drawn("A.../*.../..../....", {}, "solo"));
  expect(path).toEqual([1, 2, 3, 7, 6, 5, 9, 10, 11, 15, 14, 13, 12, 8, 4]);
});

test("filler takes under half of cycle's steps on 12×12", () => {
  const [cycle, filler] = ["cycle", "filler"].map((name) =>
    play(BOTS[name], openingWorld(fieldOf(12, 12), [""], 1), 1),
  );
  expect(filler.tick / cycle.tick).toBeLessThan(0.5);
});

test("filler plans through cells that its tail will have left", () => {
  const world = drawn("A.../..../..../.*..", { A: "up" }, "solo");
  const snake = { ...world.snakes[0], body: [0, 4, 5, 6, 10, 14] };
  expect(planOf("filler", { ...world, snakes: [snake], food: [13] }).path).toEqual([1, 2, 3, 7, 11, 15, 14, 13]);
});

test("a step that filler shows as avoided would cut free cells off", () => {
  const { arrows } = streetsOf(fieldOf(10, 10));
  const exitsOf = (cell) => arrows.flatMap(([from, to]) => (from === cell ? [to] : []));
  let count = 0;
  function watched(world, { body }) {
    const food = exitsOf(body[0]).filter((cell) => !body.includes(cell));
    const { path, avoided } = planOf("filler", { ...world, food: food.slice(0, 1) });
    for (const cell of path.length === 1 ? avoided : []) {
      const taken = new Set([cell, ...body.slice(0, -1)]);
      const reached = new Set([cell]);
      for (const from of reached) for (const to of exitsOf(from)) if (!taken.has(to)) reached.add(to);
      expect(reached.size - 1).toBeLessThan(100 - body.length);
      count++;
    }
    return planOf("filler", world);
  }
  play(watched, openingWorld(fieldOf(10, 10), [""], 1), 1);
  expect(count).toBeGreaterThan(10);
});

test.each(["cycle", "filler"])("%s takes over a snake that astar grew, and fills most fields", (name) => {
  const ends = range(10).map((seed) => {
    const start = openingWorld(fieldOf(8, 8), [""], seed);
    const grown = play(BOTS.astar, start, seed, ({ snakes }) => snakes[0].body.length === 25);
    return play(BOTS[name], grown, seed);
  });
  expect(ends.filter(hasFilledField).length).toBeGreaterThan(7);
});
