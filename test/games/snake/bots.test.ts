import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { seeded } from "../../../src/common/random";
import { advance } from "../../../src/games/snake/advance";
import { BOTS, botTurns, planFor } from "../../../src/games/snake/bots";
import { snakeReplay } from "../../../src/games/snake/league/replays";
import { openingWorld } from "../../../src/games/snake/opening";
import { Recording } from "../../../src/games/snake/recording";
import { SNAKE_BOTS } from "../../../src/games/snake/roster";
import { isGameOver } from "../../../src/games/snake/world";
import { hold, leagueOf, rankSnakes } from "../../league/hall";
import { drawn } from "./drawing";

const NAMES = ["random", "greedy", "astar"];

const planOf = (name, world) => planFor(BOTS[name], world, world.snakes[0], [1]);

test("astar takes the short way across the wrap, and shows its path and the cells that it searched", () => {
  expect(planOf("astar", drawn(".A....*./......../........"))).toEqual({
    turn: "left",
    path: [0, 7, 6],
    searched: [1, 0, 7],
  });
});

test("astar keeps off food that an enemy's head can reach, and greedy does not", () => {
  const world = drawn(".A*B../....../....../......");
  expect(planOf("greedy", world).turn).toBe("right");
  expect(planOf("astar", world).turn).not.toBe("right");
});

test("alone, astar leaves food in a dead end, and greedy does not", () => {
  const world = drawn("*A../aa../a.../a.../a...", { A: "up" }, "solo");
  expect(planOf("greedy", world).turn).toBe("left");
  expect(planOf("astar", world).turn).toBe("right");
});

test.each(SNAKE_BOTS)("%s copes with no food and no way out", (name) => {
  expect(planOf(name, drawn("Aa../aa../a...", { A: "left" }, "solo")).turn).toBeUndefined();
});

test.each([
  ["battle", "57456b0e744700a4"],
  ["solo", "0280bd549cc427b2"],
])("the first three bots play %s as they did in the first release, on which seeded links rely", (rules, digest) => {
  const hash = createHash("sha256");
  for (const seed of [5, 6, 7]) {
    for (const names of rules === "solo" ? NAMES.map((name) => [name]) : [NAMES]) {
      const events = [];
      let world = openingWorld({ rules, width: 12, height: 9 }, names, seed);
      while (world.tick < 200 && world.snakes.length > 0 && !isGameOver(world)) {
        const turns = botTurns(world, (id) => BOTS[names[id]], [seed]);
        const next = advance(world, { turns }, seeded(seed, world.tick));
        events.push(next.events);
        world = next.world;
      }
      hash.update(JSON.stringify(events));
    }
  }
  expect(hash.digest("hex").slice(0, 16)).toBe(digest);
});

test.each([
  ["tactician", "solo"],
  ["cycle", "battle"],
  ["filler", "battle"],
])("%s plays %s as astar does", (name, rules) => {
  const world = drawn(".Aa...*./......../......../........", { A: "left" }, rules);
  expect(planOf(name, world)).toEqual(planOf("astar", world));
});

test("astar wins most battles of a league, and each game has one win to share", async () => {
  const standings = await rankSnakes(NAMES, { size: "20x12", games: 30, ticks: 150 });
  expect(standings[0].name).toBe("astar");
  expect(standings[0].wins).toBeGreaterThan(15);
  expect(standings.reduce((sum, { wins }) => sum + wins, 0)).toBeCloseTo(30);
});

test("alone, astar never dies and covers most of the field", async () => {
  const [best] = await rankSnakes(NAMES, { rules: "solo", size: "6x6", games: 8, ticks: 500 });
  expect(best).toMatchObject({ name: "astar", deaths: 0 });
  expect(best.meanLength).toBeGreaterThan(27);
});

test("a league's seed fixes its games, and each replays to the same deaths", async () => {
  const league = leagueOf(
    "snake",
    { a: "random", b: "greedy", c: "astar" },
    { size: "20x12", games: 4, ticks: 150, seed: 9 },
  );
  const { results } = await hold(league);
  expect((await hold(league)).results).toEqual(results);
  for (const played of results) {
    const { start, ticks } = snakeReplay(league.terms, league.entrants, played);
    const deaths = new Recording(start, ticks).deaths.map(({ step, death }) => [death.id, step, death.length]);
    expect(deaths.sort()).toEqual(
      played.lives.flatMap(({ end, turns, length }, id) => (end === "dead" ? [[id, turns.length, length]] : [])),
    );
  }
});
