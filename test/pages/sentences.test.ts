// Each sentence is held against the figures that its page shows beside it.
import { expect, test } from "vitest";
import { comparisonTable } from "../../src/games/graphs/compare";
import { handInTable } from "../../src/games/graphs/handIn";
import { treeTable } from "../../src/games/graphs/trees/story";
import { describeChallenge } from "../../src/pages/challenges/narration";
import { describeStep, describeTreeStep, expandedBy, leavesSeenBy } from "../../src/pages/graphs/narration";
import { describePlay } from "../../src/pages/puzzle/narration";
import { describeStep as describePuzzleStep } from "../../src/pages/puzzle/searchStory";
import { describeLocal } from "../../src/pages/snake/narration";
import { ALL_ALGORITHMS, GOAL_TESTS } from "../../src/search/strategy";
import { openTab } from "./tab";

async function settled(link) {
  const tab = await openTab(link);
  await tab.settle();
  return tab;
}

const words = ({ title, detail }) => `${title}. ${detail}`;

test.each(ALL_ALGORITHMS.flatMap((algorithm) => GOAL_TESTS.map((test) => [algorithm, test])))(
  "%s, testing on %s: the status, the count and both tables agree",
  async (algorithm, goalTest) => {
    const { graphs } = (await settled(`#/graphs?random=medium&seed=4&algorithm=${algorithm}&test=${goalTest}`)).page;
    const run = graphs.search.getState().result;
    const { rows } = handInTable(run);
    for (const [step, name] of rows.slice(0, -1)) expect(describeStep(run, step).title).toContain(name || "Starting");
    const compared = graphs.comparison.getState().result;
    const at = compared.findIndex(({ setup }) => setup.algorithm === algorithm);
    const [, cost, , expanded, , , path] = comparisonTable(compared).rows[at];
    const last = rows.length - 1;
    expect(expandedBy(run, last)).toBe(expanded);
    expect(words(describeStep(run, last))).toContain(
      cost === "" ? `${expanded} nodes expanded` : `${path} costs ${cost}`,
    );
  },
);

test.each(["minimax", "alphabeta"])(
  "%s: each step has its row, and the outcome counts the leaves seen",
  async (algorithm) => {
    const { trees } = (await settled(`#/graphs?kind=tree&random=medium&seed=4&algorithm=${algorithm}`)).page;
    const { run } = trees.search.getState().result;
    const { rows } = treeTable(run, true);
    const last = trees.timeline.getState().length;
    expect(rows.map(([step]) => step)).toEqual([...Array(last + 1).keys()]);
    for (const [step, name] of rows.slice(0, -1))
      expect(words(describeTreeStep(run, step))).toContain(name.replace("leaf", "leaf is worth"));
    const outcome = words(describeTreeStep(run, last));
    expect(outcome).toContain(`The root is worth ${rows[last][4]}.`);
    expect(outcome).toContain(`looked at ${leavesSeenBy(run, last)} of ${trees.tree().flat(9).length} leaves`);
  },
);

test("the puzzle's status counts the moves of its timeline, from wherever Solve began", async () => {
  const tab = await settled("#/puzzle?board=6,1,2,3,4,5,0,7,8,9,10,11,12,13,14,15&moves=ae");
  const { play } = tab.page;
  play.solve();
  await tab.settle();
  play.timeline.seek(3);
  const { length } = play.timeline.getState();
  expect(words(describePlay(play))).toContain(
    `Shortest solution: ${length - 2} moves. ${length - 3} to go. It begins after move 2.`,
  );
});

test("the puzzle's stepped search ends with the moves and nodes of the whole search", async () => {
  const { lab } = (await settled("#/puzzle?level=4&view=search")).page;
  const search = lab.trace.getState().result;
  const [{ result, nodes }] = lab.wholeSearch.getState().result;
  const { length } = lab.timeline.getState();
  expect(describePuzzleStep(search, length).title).toBe(`The goal, in ${result.moves.length} moves`);
  expect(search.trace.steps[length].end).toBe(nodes);
});

test("a death names the timeline's tick and the length that is kept as the best", async () => {
  const tab = await openTab("#/snake?rules=battle&size=16x16&seed=301");
  const { local } = tab.page;
  local.steer("right");
  await tab.wait(2500);
  const timeline = local.timeline.getState();
  const { detail } = describeLocal(local.getState(), timeline, local.getState().recording.resultAt(timeline.step), "");
  expect(detail).toBe(`At tick ${timeline.step}, with a length of ${local.bests.getState().lengths["battle 16x16"]}.`);
});

test.each([
  ["match", "round"],
  ["puzzle", "board"],
])("the %s challenge counts its %ss as the timeline does", async (challenge, unit) => {
  const { page } = await settled(`#/challenges?challenge=${challenge}&mode=run&seed=1`);
  expect(describeChallenge(page).detail).toContain(`${page.timeline.getState().length} ${unit}s took`);
});
