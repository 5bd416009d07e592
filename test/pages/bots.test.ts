import { expect, test } from "vitest";
import { describeTrial } from "../../src/pages/bots/narration";
import { starterFor } from "../../src/pages/bots/state";
import { pickFrom, restlessly } from "./restless";
import { openTab } from "./tab";

const first = (note) => `function move(board) { return board.indexOf(""); } // ${note}`;
const saved = (tab) => Object.values(tab.shell.library.getState()).map(({ source }) => source);

test.each(["tictactoe", "puzzle", "snake"])(
  "the %s starter fits a phone, and runs",

  async (kind) => {
    expect(
      Math.max(
        ...starterFor(kind)
          .source.split("\n")
          .map((line) => line.length),
      ),
    ).toBeLessThanOrEqual(39);
    const tab = await openTab(`#/bots?kind=${kind}`);
    tab.page.trials.run();
    await tab.settle();
    expect(describeTrial(tab.page).title).toMatch(
      { tictactoe: /match is won/, puzzle: /^Solved with/, snake: /^It won/ }[kind],
    );
    expect(describeTrial(tab.page).detail).toContain("% of the budget");
  },
);

test("another language opens its own starter, and the way back finds the bot that was being written", async () => {
  const tab = await openTab("#/bots");
  const { draft, trials } = tab.page;
  draft.edit({ source: first("mine") });
  draft.chooseLanguage("python");
  trials.run();
  await tab.settle();
  expect([draft.getState().code.language, describeTrial(tab.page).title]).toEqual([
    "python",
    expect.stringMatching(/match is won/),
  ]);
  draft.chooseLanguage("javascript");
  expect(draft.getState().code.source).toBe(first("mine"));
});

test("Back after later edits shows the user's own bot, and typing does not fork it", async () => {
  const tab = await openTab("#/bots");
  tab.page.draft.edit({ source: first("one") });
  await tab.go("#/tictactoe");
  await tab.go("#/bots");
  tab.page.draft.edit({ source: first("two") });
  await tab.back();
  await tab.back();
  tab.page.draft.edit({ name: "Renamed" });
  expect(saved(tab)).toEqual([first("two")]);
});

test("each kind remembers which of its bots was open", async () => {
  const tab = await openTab("#/bots");
  const older = tab.page.draft.edit({ source: first("older") });
  tab.shell.library.add({ ...starterFor("tictactoe"), source: first("newer") });
  tab.page.draft.choose("snake");
  await tab.reload();
  tab.page.draft.choose("tictactoe");
  expect(tab.page.draft.getState().choice).toBe(older);
});

test("each of two deletions can be undone, to the same id", async () => {
  const tab = await openTab("#/");
  const choices = ["a", "b"].map((note) => tab.shell.library.add({ ...starterFor("tictactoe"), source: first(note) }));
  await tab.go("#/bots");
  tab.page.draft.deleteShown();
  tab.page.draft.deleteShown();
  expect(saved(tab)).toEqual([]);
  for (const { action } of tab.notices) action.run();
  expect(Object.keys(tab.shell.library.getState()).sort()).toEqual(choices);
});

test("a result stays while its bot is edited, says so, and is there after a visit elsewhere", async () => {
  const tab = await openTab("#/bots");
  tab.page.draft.edit({ source: first("one") });
  tab.page.trials.run();
  await tab.settle();
  const { result } = tab.page.trials.latest().getState();
  tab.page.draft.edit({ source: first("two") });
  await tab.go("#/puzzle");
  await tab.back();
  expect(result.rounds).toHaveLength(500);
  expect(tab.page.trials.latest().getState().result).toBe(result);
  expect(describeTrial(tab.page).title).toBe("Edited since its last run");
});

test("what a failing heuristic printed is kept", async () => {
  const tab = await openTab("#/bots?kind=puzzle");
  tab.page.draft.edit({ source: 'function estimate() {\n  console.log("here");\n  return JSON.parse("{");\n}' });
  tab.page.trials.run();
  await tab.settle();
  expect(tab.page.trials.latest().getState().fault).toMatchObject({
    line: 3,
    logs: ["here"],
    message: expect.stringContaining("threw"),
  });
});

test("the snake starter's headline gives the wins of its own row", async () => {
  const tab = await openTab("#/bots?kind=snake");
  tab.page.trials.run();
  await tab.settle();
  const { standings } = tab.page.trials.latest().getState().result;
  const row = standings.findIndex(({ name }) => name === "My snake");
  expect(row).toBeGreaterThan(0);
  expect(describeTrial(tab.page).title).toBe(`It won ${Number(standings[row].figures.wins.toFixed(1))} of 20 games`);
});

test("a snake that only circles never wins a solo game, here as in a contest", async () => {
  const tab = await openTab("#/bots?kind=snake&rules=solo");
  tab.page.draft.edit({ source: 'const turn = ({ tick }) => ["up", "right", "down", "left"][tick % 4];' });
  tab.page.trials.run();
  await tab.settle();
  const { standings, entrants, own } = tab.page.trials.latest().getState().result;
  const { against } = standings.find(({ entrant }) => entrant === own);
  expect(against[entrants.findIndex(({ name }) => name === "greedy")]).toEqual({ wins: 0, draws: 0, losses: 20 });
});

test("a match can be shorter, and its headline gives the points of its rounds", async () => {
  const tab = await openTab("#/bots?rounds=20");
  tab.page.trials.run();
  await tab.settle();
  const { rounds } = tab.page.trials.latest().getState().result;
  const points = rounds.reduce((sum, round) => sum + round.points, 0);
  expect([rounds.length, describeTrial(tab.page).title]).toEqual([20, `The match is won, ${points} to ${20 - points}`]);
});

test("a stopped match keeps the score of the rounds that were played", async () => {
  const tab = await openTab("#/bots");
  tab.page.draft.edit({ source: 'function move(board) { for (let i = 0; i < 1e5; i++); return board.indexOf(""); }' });
  tab.page.trials.run();
  const match = tab.page.trials.latest();
  match.subscribe(({ progress }) => progress?.done && match.stop());
  await tab.settle();
  const { rounds } = match.getState().progress;
  const points = rounds.reduce((sum, round) => sum + round.points, 0);
  expect(describeTrial(tab.page)).toEqual({
    title: "Stopped",
    detail: `${points} to ${rounds.length - points}, after ${rounds.length} of 500 rounds.`,
  });
});

test("a script opens as Notepad saves it", async () => {
  const tab = await openTab("#/bots");
  await tab.page.draft.importFile(new File([Buffer.from(`\ufeff${first("é")}`, "utf16le")], "eve.js.txt"));
  expect(tab.page.draft.getState().code).toEqual({ kind: "tictactoe", name: "eve", source: first("é") });
});

test("a restless user loses nothing", () =>
  restlessly({
    route: "bots",
    runs: 15,
    actions: {
      type: ({ draft }, number) => draft.edit({ source: `${draft.getState().code.source}\n// ${number}` }),
      kind: ({ draft }, number) => draft.choose(pickFrom(["tictactoe", "snake"], number)),
      starter: ({ draft }) => draft.choose(starterFor(draft.getState().code.kind)),
      // It fails at once, and names itself.
      failing: ({ draft }, number) =>
        draft.choose({ kind: draft.getState().code.kind, name: `n${number}`, source: `throw "n${number}";` }),
      run: ({ draft, trials }) => draft.getState().code.source.startsWith("throw") && trials.run(),
      delete: ({ draft }) => draft.deleteShown(),
      seed: ({ trials }, number) => trials.change({ seed: number }),
    },
    onShow: ({ draft, trials }) => [draft.getState().code, trials.getState().seed],
    work: ({ draft }) => [draft.getState().code.source],
    check({ draft, trials }) {
      const fault = trials.latest()?.getState().fault;
      if (fault) expect(fault.message).toContain(/n\d+/.exec(draft.getState().code.source)[0]);
    },
  }));
