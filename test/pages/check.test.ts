import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { pack } from "../../src/common/stored/packed";
import { LANGUAGES } from "../../src/games/bot";
import { stubOf } from "../../src/marking/stubs";
import { TASKS } from "../../src/marking/tasks";
import { describeCase, describeChecks } from "../../src/pages/check/narration";
import { graphSceneAt, ownTreeAt } from "../../src/views/ownSearch/scenes";
import { SOUND } from "../marking/sound";
import { failureOf } from "../marking/student";
import { pickFrom, restlessly } from "./restless";
import { openTab } from "./tab";

const sound = (task, language = "javascript") =>
  SOUND.find((each) => each.task === task && each.language === language).source;
/** Breadth-first search that takes the newest state. */
const STACKED = sound("dfs").replace("dfs", "bfs");

async function checked(task, source) {
  const tab = await openTab(`#/check?task=${task}&language=javascript`);
  tab.page.draft.edit({ source });
  tab.page.run();
  await tab.settle();
  return tab;
}

test.each(TASKS.flatMap((task) => LANGUAGES.map((language) => [task, language])))(
  "the stub of %s in %s loads, and solves nothing",
  async (task, language) => {
    expect((await failureOf({ task, language, source: stubOf(task, language) })).reason).toMatch(
      /^returned (None|null)/,
    );
  },
);

test("a failing graph opens at the first wrong step, beside a sound run that agrees until then", async () => {
  const tab = await checked("bfs", STACKED);
  const { page } = tab;
  const { own, sound: other, graph } = page.replay();
  const { step } = page.timeline.getState();
  expect([page.settings.getState().view, step]).toEqual(["case", page.wrongStep()]);
  expect(other.steps.slice(0, step - 1)).toEqual(own.steps.slice(0, step - 1));
  expect(describeCase(page, page.replay(), step).detail).toMatch(/^(Expanded|Returned)/);
  expect(graphSceneAt("bfs", graph, own, 1).current).toBe("S");
  expect(page.placing.getState().result).toHaveLength(graph.nodes.length);

  await tab.back();
  expect([tab.page.settings.getState().view, describeChecks(tab.page).title]).toEqual(["code", "bfs fails"]);
  tab.page.draft.edit({ source: sound("bfs") });
  expect(describeChecks(tab.page).title).toBe("Edited since its last run");
  tab.page.run();
  await tab.settle();
  expect([describeChecks(tab.page).title, tab.page.replay()]).toEqual(["bfs passes", undefined]);
});

test("a failing tree opens at the leaf that should have been cut off", async () => {
  const { page } = await checked("alphabeta", sound("minimax").replace("minimax", "alphabeta"));
  const { run, own, sound: other } = page.replay();
  expect([own.steps, other.steps, page.timeline.getState().step]).toEqual([
    ["leaf #1", "leaf #2", "leaf #3"],
    ["leaf #1", "leaf #2"],
    3,
  ]);
  expect(run.nodes[ownTreeAt(run, own, 3).current].leaf).toBe(2);
});

test("a link holds the code only if asked, and that code waits to be run", async () => {
  const tab = await checked("bfs", sound("bfs"));
  await tab.wait(1000);
  for (const link of [tab.address, tab.router.sharedLink()]) {
    const other = await openTab(link);
    expect(other.page.draft.getState().code.source).toBe(stubOf("bfs", "javascript"));
  }
  const other = await openTab(tab.page.linkWithCode());
  await other.settle();
  expect([
    other.page.draft.getState().code.source,
    describeChecks(other.page).title,
    other.shell.library.getState(),
  ]).toEqual([sound("bfs"), "Read it before you run it", {}]);
});

test("each task finds its own code again, and a file brings its task", async () => {
  const { page } = await checked("bfs", sound("bfs"));
  page.chooseTask("astar");
  expect(page.draft.getState().code.source).toBe(stubOf("astar", "javascript"));
  page.chooseTask("bfs");
  expect([page.draft.getState().code.source, describeChecks(page).title]).toEqual([sound("bfs"), "bfs passes"]);
  await page.draft.importFile(new File([sound("minimax", "python")], "hw2.py"));
  expect([page.settings.getState().task, page.draft.getState().code.language]).toEqual(["minimax", "python"]);
});

test("the links of the first release open", async () => {
  const [check, graphs] = JSON.parse(readFileSync("test/fixtures/check-links-v1.json", "utf8"));
  const tab = await openTab(check.link);
  expect([tab.page.settings.getState(), tab.page.draft.getState().code.name]).toEqual([
    { task: "bfs", seed: 7, view: "code" },
    "Ada",
  ]);
  await tab.go(graphs.link);
  await tab.settle();
  expect(tab.page.graphs.own.run.getState().status).toBe("idle");
  tab.router.getState().offer.accept();
  await tab.settle();
  expect(tab.page.graphs.replay().own.answer.error).toBe(
    "returned Harbour, which ends at Harbour, and that is not a goal.",
  );
});

test("a restless student", () =>
  restlessly({
    route: "check",
    query: "?language=javascript",
    runs: 15,
    actions: {
      task: (page, number) => page.chooseTask(pickFrom(["bfs", "dfs", "minimax"], number)),
      seed: (page, number) => page.chooseSeed(number % 3),
      run: (page) => page.run(),
      stop: (page) => page.checks.stop(),
      type: ({ draft }) => draft.edit({ source: `${draft.getState().code.source}//\n` }),
      show: (page, number) => page.show(number % 2 ? "case" : "code"),
    },
    onShow: ({ settings }) => [settings.getState().task, settings.getState().seed],
    work: ({ draft }) => (draft.isStarter() ? [] : [draft.getState().code.source]),
    check({ settings, draft, checks }) {
      const { task } = settings.getState();
      expect(draft.getState().code.source).toContain(`function ${task}(`);
      expect(checks.getState().result?.task ?? task).toBe(task);
    },
  }));

async function running(link, task, language) {
  const code = {
    kind: "search",
    name: "Mine",
    source: sound(task, language),
    ...(language === "python" && { language }),
  };
  const tab = await openTab(`${link}&own=bot:a&with=${pack({ "bot:a": code })}`);
  tab.router.getState().offer.accept();
  await tab.settle();
  return tab;
}

test("on the Graphs page, a saved search runs beside the built-in one, and only for its own algorithm", async () => {
  const tab = await running(
    `#/graphs?algorithm=ucs&text=${pack("start: S\ngoal: G\nS - A: 0.5\nS - G: 9\nA - G: 3")}`,
    "ucs",
    "python",
  );
  const { own, replay, timeline, change } = tab.page.graphs;
  expect(own.run.getState().result).toMatchObject({
    steps: ["S", "A"],
    counts: { expanded: 2, generated: 5 },
    answer: { value: { states: ["S", "A", "G"], cost: 3.5 } },
  });
  expect([replay().sound.steps, timeline.getState().length]).toEqual([["S", "A"], 3]);
  change({ algorithm: "bfs" });
  await tab.settle();
  expect([replay(), tab.router.sharedLink().includes("with=")]).toEqual([undefined, false]);
  change({ algorithm: "ucs" });
  await tab.reload();
  await tab.settle();
  expect(tab.page.graphs.replay().own.steps).toEqual(["S", "A"]);
});

test.each([
  [
    "alphabeta",
    "[[3, 12, 8], [2, 4, 6], [14, 5, 2]]",
    { counts: { expanded: 7 }, answer: { value: { value: 3, move: 0 } } },
  ],
  ["expectimax", "[[0, 1], [4, 5]]", { counts: { expanded: 4 }, answer: { value: { value: 4.5, move: 1 } } }],
  ["expectimax", "[[0.25: 0, 0.75: 1], [4, 5]]", undefined],
])("a saved %s on the tree %s", async (task, text, result) => {
  const { page } = await running(`#/graphs?kind=tree&algorithm=${task}&text=${pack(text)}`, task, "python");
  expect(page.trees.own.run.getState()).toMatchObject(result ? { result } : { status: "idle" });
});

test.each(LANGUAGES)(
  "on the puzzle, a saved A* in %s finds as short a solution as the built-in one",
  async (language) => {
    const { page } = await running(
      "#/puzzle?view=search&rule=classic&board=2,8,3,1,6,4,7,0,5&goal=1,2,3,8,0,4,7,6,5",
      "astar",
      language,
    );
    const { answer, counts } = page.lab.own.run.getState().result;
    expect([answer.value.cost, answer.value.states.at(-1), counts.expanded]).toEqual([5, "1 2 3 8 0 4 7 6 5", 5]);
  },
);

test("a search that the puzzle is too large for is stopped", async () => {
  const { page } = await running(
    "#/puzzle?view=search&setup=bfs/distance&nodes=1000&board=8,11,10,9,12,2,5,14,6,15,4,13,1,3,0,7",
    "bfs",
    "python",
  );
  expect(page.lab.own.run.getState().result.answer.error).toBe("was stopped after 100,000 steps.");
});
