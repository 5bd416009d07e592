import { expect, test } from "vitest";
import { LESSONS, planOfLesson } from "../../../src/games/mazes/lessons";
import { cheapest, solve } from "./cases";

function learn(name) {
  const { searches, moves, claim } = LESSONS[name];
  const plan = planOfLesson(LESSONS[name]);
  return { claim, best: cheapest(plan, moves), runs: searches.map((search) => solve(plan, { ...search, moves })) };
}

test.each([
  ["pocket", 25, 15],
  ["manhattan", 16, 4 + 6 * Math.SQRT2],
  ["mud", 5 + 4 * 5, 15],
])("in the lesson %s, the first search pays %d where %d would do", (name, paid, least) => {
  const { claim, best, runs } = learn(name);
  expect(runs.map(({ cost }) => cost)).toEqual([paid, least]);
  expect(best).toBeCloseTo(least, 9);
  expect(claim).toMatch(new RegExp(` ${paid}\\b.* ${Number(least.toFixed(2))}\\.$`));
});

test("greedy search reaches the back of the pocket", () => {
  expect(learn("pocket").runs[0].path()).toContain(5 * 12 + 8);
});

test("ties make A* expand the whole rectangle between the ends, but for the goal", () => {
  const { claim, runs } = learn("ties");
  expect(runs.map(({ expanded }) => expanded)).toEqual([10 * 7 - 1, 9 + 6]);
  expect(claim).toMatch(/all 69;.* 15\.$/);
});

test("jump points expand only the start and a corner of each wall, and lose nothing", () => {
  const { claim, best, runs } = learn("jumps");
  for (const { cost } of runs) expect(cost).toBeCloseTo(best, 9);
  expect(runs[1].expanded).toBe(3);
  expect(claim).toContain(`expands ${runs[0].expanded} cells, and jump point search 3.`);
});
