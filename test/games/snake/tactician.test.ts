import { expect, test } from "vitest";
import { BOTS, planFor } from "../../../src/games/snake/bots";
import { Race } from "../../../src/games/snake/tactics/race";
import { rankSnakes } from "../../league/hall";
import { drawn } from "./drawing";

const planOf = (name, world) => planFor(BOTS[name], world, world.snakes[0], [1]);
const rows = (...lines) => [...lines, ...Array(8).fill(".".repeat(lines[0].length))].join("/");

test("it takes the food that a rival is after first, and leaves its own for later", () => {
  const world = drawn(rows("......*.A..*....B..............."));
  expect(planOf("astar", world).turn).toBe("left");
  expect(planOf("tactician", world)).toMatchObject({ turn: "right", path: [9, 10, 11] });
});

test("it leaves food that a rival gets first, and shows that reply and its own territory", () => {
  const { turn, replies, territory } = planOf("tactician", drawn(rows("....*...A..*.B..................")));
  expect([turn, replies]).toEqual(["left", [[12, 11]]]);
  expect(territory).toContain(3);
  expect(territory).not.toContain(12);
});

test("it keeps off a cell that a rival's head can reach, and shows it", () => {
  const { turn, avoided } = planOf("tactician", drawn(rows(".A*B........", "............", "*...........")));
  expect(turn).not.toBe("right");
  expect(avoided).toEqual([2]);
});

test("it heads for food beyond its horizon", () => {
  expect(planOf("tactician", drawn(rows(`A${".".repeat(39)}*${".".repeat(59)}`))).turn).toBe("right");
});

test("a race has a node for each order of up to three meals, and a tie for a food is lost", () => {
  const race = new Race(Array(5).fill([2, 2, 2, 2, 2]));
  expect(race.best(0, 1, []).order).toHaveLength(3);
  expect(race.nodes).toBe(1 + 4 + 4 * 3);
  expect(race.best(0, 3, [[3, 9, 9, 9, 9]]).worth).toBe(-Infinity);
});

test.each([
  [["tactician", "astar"], 20],
  [["astar", "tactician"], 20],
  [["astar", "astar", "greedy", "tactician", "random"], 30],
])("it wins the most games among %j", async (names, games) => {
  expect((await rankSnakes(names, { size: "20x14", games, ticks: 150 }))[0].name).toBe("tactician");
});
