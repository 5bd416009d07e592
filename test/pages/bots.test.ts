import { expect, test } from "vitest";
import { describeTrial } from "../../src/pages/bots/narration";
import { STARTERS } from "../../src/pages/bots/starters";
import { pickFrom, restlessly } from "./restless";
import { openTab } from "./tab";

const first = (note) => `function move(board) { return board.indexOf(""); } // ${note}`;
const saved = (tab) => Object.values(tab.shell.library.getState()).map(({ source }) => source);

test.each(["tictactoe", "puzzle", "snake"])(
  "the %s starter fits a phone, and runs",
  { timeout: 30_000 },
  async (kind) => {
    expect(Math.max(...STARTERS[kind].source.split("\n").map((line) => line.length))).toBeLessThanOrEqual(39);
    const tab = await openTab(`#/bots?kind=${kind}`);
    tab.page.trials.run();
    await tab.settle();
    expect(describeTrial(tab.page).title).toMatch(
      { tictactoe: /match is won/, puzzle: /^Solved with/, snake: /^It won/ }[kind],
    );
    expect(describeTrial(tab.page).detail).toContain("% of the budget");
  },
);

test("Back after later edits shows the user's own bot, and typing does not fork it", async () => {
  const tab = await openTab("#/bots");
  tab.page.desk.edit({ source: first("one") });
  await tab.go("#/tictactoe");
  await tab.go("#/bots");
  tab.page.desk.edit({ source: first("two") });
  await tab.back();
  await tab.back();
  tab.page.desk.edit({ name: "Renamed" });
  expect(saved(tab)).toEqual([first("two")]);
});

test("each kind remembers which of its bots was open", async () => {
  const tab = await openTab("#/bots");
  const older = tab.page.desk.edit({ source: first("older") });
  tab.shell.library.add({ ...STARTERS.tictactoe, source: first("newer") });
  tab.page.desk.choose("snake");
  await tab.reload();
  tab.page.desk.choose("tictactoe");
  expect(tab.page.desk.getState().choice).toBe(older);
});

test("each of two deletions can be undone, to the same id", async () => {
  const tab = await openTab("#/");
  const choices = ["a", "b"].map((note) => tab.shell.library.add({ ...STARTERS.tictactoe, source: first(note) }));
  await tab.go("#/bots");
  tab.page.desk.deleteShown();
  tab.page.desk.deleteShown();
  expect(saved(tab)).toEqual([]);
  for (const { action } of tab.notices) action.run();
  expect(Object.keys(tab.shell.library.getState()).sort()).toEqual(choices);
});

test("a result stays while its bot is edited, says so, and is there after a visit elsewhere", async () => {
  const tab = await openTab("#/bots");
  tab.page.desk.edit({ source: first("one") });
  tab.page.trials.run();
  await tab.settle();
  const { result } = tab.page.trials.match.getState();
  tab.page.desk.edit({ source: first("two") });
  await tab.go("#/puzzle");
  await tab.back();
  expect(result.rounds).toHaveLength(500);
  expect(tab.page.trials.match.getState().result).toBe(result);
  expect(describeTrial(tab.page).title).toBe("Edited since its last run");
});

test("what a failing heuristic printed is kept", async () => {
  const tab = await openTab("#/bots?kind=puzzle");
  tab.page.desk.edit({ source: 'function estimate() {\n  console.log("here");\n  return JSON.parse("{");\n}' });
  tab.page.trials.run();
  await tab.settle();
  expect(tab.page.trials.latest().getState().fault).toMatchObject({
    line: 3,
    logs: ["here"],
    message: expect.stringContaining("threw"),
  });
});

test("a restless user loses nothing", { timeout: 60_000 }, () =>
  restlessly({
    route: "bots",
    runs: 15,
    actions: {
      type: ({ desk }, number) => desk.edit({ source: `${desk.getState().code.source}\n// ${number}` }),
      kind: ({ desk }, number) => desk.choose(pickFrom(["tictactoe", "snake"], number)),
      starter: ({ desk }) => desk.choose(STARTERS[desk.getState().code.kind]),
      // It fails at once, and names itself.
      failing: ({ desk }, number) =>
        desk.choose({ kind: desk.getState().code.kind, name: `n${number}`, source: `throw "n${number}";` }),
      run: ({ desk, trials }) => desk.getState().code.source.startsWith("throw") && trials.run(),
      delete: ({ desk }) => desk.deleteShown(),
      seed: ({ trials }, number) => trials.change({ seed: number }),
    },
    onShow: ({ desk, trials }) => [desk.getState().code, trials.getState().seed],
    work: ({ desk }) => [desk.getState().code.source],
    check({ desk, trials }) {
      const fault = trials.latest()?.getState().fault;
      if (fault) expect(fault.message).toContain(/n\d+/.exec(desk.getState().code.source)[0]);
    },
  }),
);
