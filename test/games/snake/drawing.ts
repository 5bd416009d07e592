import { seeded } from "../../../src/common/random";
import { advance } from "../../../src/games/snake/advance";
import { BOTS, botTurns } from "../../../src/games/snake/bots";
import { emptyWorld } from "../../../src/games/snake/world";

/**
 * A world from its picture, with rows between slashes. `*` is food, `A` the head of snake 0 and `a` its body, `B` the
 * head of snake 1, and so on. A body runs on from its head through neighbouring cells, trying left and right first.
 */
export function drawn(picture, headings = {}, rules = "battle") {
  const rows = picture.split("/");
  const cells = [...rows.join("")];
  const width = rows[0].length;
  const snakes = [..."ABC"].flatMap((name, id) => {
    if (!cells.includes(name)) return [];
    const body = new Set([cells.indexOf(name)]);
    for (const cell of body) {
      const around = [cell % width > 0 && cell - 1, (cell + 1) % width > 0 && cell + 1, cell - width, cell + width];
      const next = around.find((each) => cells[each] === name.toLowerCase() && !body.has(each));
      if (next !== undefined) body.add(next);
    }
    return [{ id, name, body: [...body], heading: headings[name] ?? null }];
  });
  const food = cells.flatMap((sign, cell) => (sign === "*" ? [cell] : []));
  return { rules, width, height: rows.length, tick: 0, snakes, food };
}

export function pictureOf({ width, height, snakes, food }) {
  const cells = Array(width * height).fill(".");
  for (const cell of food) cells[cell] = "*";
  for (const { name, body } of snakes) {
    for (const cell of body) cells[cell] = name.toLowerCase();
    cells[body[0]] = name;
  }
  return cells
    .join("")
    .match(new RegExp(`.{${width}}`, "g"))
    .join("/");
}

/** Each tick of a crowded game in which bots join and leave at random, with the world and the wishes before it. */
export function* busyGame(field, seed, ticks) {
  const random = seeded(seed);
  let before = emptyWorld(field);
  while (before.tick < ticks) {
    const wishes = {
      turns: botTurns(before, (id) => (id % 2 ? BOTS.greedy : BOTS.random), [seed]),
      leaves: random.below(10) === 0 ? [random.below(6), random.below(6)] : [],
      joins: [random.below(18), random.below(18)].filter((id) => id < 6).map((id) => ({ id, name: `bot ${id}` })),
    };
    const result = advance(before, wishes, seeded(seed, before.tick));
    yield { before, wishes, ...result };
    before = result.world;
  }
}
