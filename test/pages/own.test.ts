import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { introductionOf, packRules } from "../../src/games/own/rulesFile";
import { describeTrial } from "../../src/pages/bots/narration";
import { describeGame } from "../../src/pages/own/narration";
import { makeLink } from "../../src/shell/state/formats/link";
import { linkToPlay } from "../../src/views/own/links";
import { pickFrom, restlessly } from "./restless";
import { openTab } from "./tab";

/** Take one to three sticks, and whoever takes the last wins. */
const nim = (sticks) => `const start = { sticks: ${sticks}, turn: "max" };
const moves = (state) => [1, 2, 3].filter((taken) => taken <= state.sticks);
const play = (state, taken) => ({ sticks: state.sticks - taken, turn: state.turn === "max" ? "min" : "max" });
const player = (state) => state.turn;
const value = (state) => (state.turn === "max" ? -1 : 1);
const show = (state) => "|".repeat(state.sticks);`;
const packed = (source) => packRules({ name: "nim.js", source, language: "javascript" }).value;
const TAKES_ONE = "function move() { console.log('one'); return 1; }";
const dropped = (name, source) => ({ path: [name], file: new File([source], name) });
const drawings = (page) => page.frames()?.map(({ drawing }) => drawing.length);
const titleOf = (tab) => describeGame(tab.page, "Ada").title;

test("code in a link waits for Start, and a person then plays it to the end, over a reload", async () => {
  const tab = await openTab(linkToPlay(packed(nim(7)), { kind: "code", name: "Ada", source: TAKES_ONE }));
  await tab.wait(500);
  expect([titleOf(tab), drawings(tab.page)]).toEqual(["Ready to play", undefined]);
  tab.page.allow();
  await tab.wait(500);
  tab.page.play(2);
  await tab.wait(500);
  expect([titleOf(tab), drawings(tab.page), tab.page.game.getState().logs]).toEqual(["Your move", [7, 4, 3], ["one"]]);
  await tab.reload();
  await tab.wait(500);
  tab.page.play(2);
  await tab.wait(500);
  expect([titleOf(tab), drawings(tab.page)]).toEqual(["You win", [7, 4, 3, 0]]);
});

test.each([
  ['"""Take sticks.\n\nThe last wins.\n"""\nstart = 7'],
  ["#!/usr/bin/env python3\n# -*- coding: utf-8 -*-\n# Take sticks.\n# The last wins.\n\n# Seven.\nstart = 7"],
  ["/**\n * Take sticks.\n * The last wins.\n */\nconst start = 7; /* Seven. */"],
  ["// Take sticks.\n// The last wins.\nconst start = 7;"],
])("the remark at the top of %j says how to play, and a later one does not", (source) => {
  expect(introductionOf({ source })).toBe("Take sticks. The last wins.");
  expect(introductionOf({ source: `x = 1\n${source}` })).toBe("");
});

test("leave to run one file is no leave to run another", async () => {
  const tab = await openTab(makeLink("own", { rulesFile: packed(nim(7)) }));
  tab.page.allow();
  await tab.go(makeLink("own", { rulesFile: packed(nim(8)) }));
  await tab.wait(500);
  expect([titleOf(tab), drawings(tab.page)]).toEqual(["Ready to play", undefined]);
});

test("a stored link opens on its position", async () => {
  const [{ link }] = JSON.parse(readFileSync("test/fixtures/links-v1-own.json", "utf8"));
  const tab = await openTab(link);
  tab.page.allow();
  await tab.wait(500);
  expect([drawings(tab.page), tab.page.timeline.getState().step, tab.page.game.getState().bot.name]).toEqual([
    [7, 4, 3],
    1,
    "Ada",
  ]);
});

test("a move that the rules do not have is named", async () => {
  const tab = await openTab("#/own?moves=09");
  await tab.wait(500);
  expect(describeGame(tab.page, "Ada")).toMatchObject({ detail: expect.stringContaining("move 2") });
});

test("rules that are dropped on the League page with a class choose the game, and the table is kept", async () => {
  const tab = await openTab("#/league?seed=1");
  await tab.page.addFiles([dropped("ada.js", TAKES_ONE), dropped("nim.js", nim(30))]);
  tab.page.contest.run();
  await tab.settle();
  const { league, standings } = tab.page.contest.getState();
  expect([league.game.name, league.terms.rulesFile]).toEqual(["own", packed(nim(30))]);
  expect(league.entrants.map(({ name }) => name)).toEqual(["ada", "depth2", "random", "tactics"]);
  expect(standings.filter(({ fault }) => fault)).toEqual([]);
  await tab.reload();
  expect(tab.page.contest.getState()).toMatchObject({ status: "done", standings });
});

test("on the Bots page, the starter plays by the rules of the link", async () => {
  const tab = await openTab(makeLink("bots", { kind: "own", opponent: "random", rulesFile: packed(nim(30)) }));
  tab.page.trials.run();
  await tab.settle();
  expect(describeTrial(tab.page).title).toMatch(/^It won/);
});

test("a restless user loses nothing", () =>
  restlessly({
    route: "own",
    query: `?seed=1&rulesFile=${packed(nim(12))}`,
    calmMs: 500,
    runs: 12,
    actions: {
      start: (page) => page.allow(),
      play: (page, number) => page.play(number % 3),
      opponent: (page, number) => page.newGame({ opponent: pickFrom(["random", "depth2"], number) }),
      side: (page, number) => page.newGame({ you: pickFrom(["first", "second"], number) }),
      rules: (page, number) => page.newGame({ rulesFile: packed(nim(11 + (number % 2))) }),
      seek: (page, number) => page.timeline.seek(number % 4),
    },
    onShow({ game }) {
      const { rulesFile, opponent, you, moves } = game.getState();
      return [rulesFile, opponent, you, moves];
    },
    work({ game }) {
      const { you, moves } = game.getState();
      return [moves.length > (you === "first" ? 0 : 1) ? moves : ""];
    },
    check(page) {
      const { rulesFile, moves } = page.game.getState();
      const left = drawings(page);
      if (!left) return;
      expect(packed(nim(left[0]))).toBe(rulesFile);
      expect(left.slice(1).map((sticks, at) => left[at] - sticks - 1)).toEqual([...moves].map(Number));
    },
  }));
