import { expect, test } from "vitest";
import { snakeServer } from "../../../src/games/snake/battlesnake";
import { tick } from "../../../src/games/snake/tick";

/** What a server is told of a snake that starts at the top left, before each of these turns and after the last. */
async function toldAlong(turns, food = [], isHeard = () => true) {
  const told = [];
  async function post(_, body) {
    told.push(JSON.parse(body));
    return { ms: 0, text: "{}" };
  }
  const server = snakeServer({ gameId: "", timeout: 1, post });
  let world = {
    rules: "battle",
    width: 8,
    height: 8,
    tick: 0,
    food,
    snakes: [{ id: 0, name: "", body: [0], heading: null }],
  };
  for (const turn of [...turns, "up"]) {
    if (isHeard(world.tick)) await server.move(world, world.snakes[0]);
    ({ world } = tick(world, { turns: [[0, turn]] }));
  }
  return told;
}

const bodyOf = ({ you }) => you.body.map(({ x, y }) => `${x}${y}`).join(" ");

test("a short snake is a stack only before its first move, and then has the cells that it has left", async () => {
  const told = await toldAlong(["right", "down", "right", "right"], [10]);
  expect(told.map(bodyOf)).toEqual(["07 07 07", "17 07 07", "16 17 07", "26 16 17", "36 26 16"]);
  expect(told.map(({ you }) => you.health)).toEqual([100, 99, 98, 100, 99]);
});

test("a server that has missed ticks still sees a neck", async () => {
  expect((await toldAlong(["right", "right", "down"], [], (at) => at % 3 === 0)).map(bodyOf)).toEqual([
    "07 07 07",
    "26 27 27",
  ]);
});

test("health stops at 1, and every setting is sent", async () => {
  const { you, game } = (await toldAlong(Array(120).fill("right"))).at(-1);
  expect(you.health).toBe(1);
  expect(game.ruleset.settings).toMatchObject({
    hazardMap: "",
    royale: { shrinkEveryNTurns: 0 },
    squad: { sharedHealth: false },
  });
});
