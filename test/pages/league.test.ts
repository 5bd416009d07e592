import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fixturesOf } from "../../src/league/fixtures";
import { describeContest, describeWinners, exportOf } from "../../src/pages/league/narration";
import { shortName } from "../../src/pages/league/shortNames";
import { memoryStore } from "../../src/shell/state/platform";
import { pickFrom, restlessly } from "./restless";
import { openTab } from "./tab";

const FIRST = 'function move(board) { return board.indexOf(""); }';
const dropped = (path, bytes = FIRST) => ({ path: path.split("/"), file: new File([bytes], path.split("/").at(-1)) });
const contestOf = (tab) => tab.page.contest.getState();
const namesOf = (tab) => contestOf(tab).league.entrants.map(({ name }) => name);

test("dropped code waits to be asked, and then it and its results survive a reload", async () => {
  const tab = await openTab("#/league?players=rules&games=4");
  await tab.page.addFiles([
    dropped("ada.js", Buffer.from(`\ufeff${FIRST}`, "utf16le")),
    dropped("typo.js", "function move() { bord }"),
  ]);
  await tab.wait(1000);
  expect(contestOf(tab)).toMatchObject({ status: "idle", results: [] });
  tab.page.contest.run();
  await tab.settle();
  const { standings } = contestOf(tab);
  expect(standings.map(({ name, fault }) => [name, fault])).toEqual([
    ["rules", null],
    ["ada", null],
    ["typo", expect.stringContaining("line 1")],
  ]);
  await tab.reload();
  expect(contestOf(tab)).toMatchObject({ status: "done", standings });
});

test("a folder of students' folders names each bot after its own, and says what it skipped", async () => {
  const tab = await openTab("#/league?seed=1");
  await tab.page.addFiles(
    ["class/Ada/bot.js", "class/Bo/a.js", "class/Bo/b.js", "class/Cy/notes.pdf", "class/.DS_Store"].map((path) =>
      dropped(path),
    ),
  );
  expect(namesOf(tab)).toEqual(["Ada", "Bo/a", "Bo/b"]);
  expect(tab.notices.map(({ text }) => text)).toEqual(["Skipped class/Cy: it holds no bot, only notes.pdf."]);
  await tab.page.addFiles([dropped("Ada.js", "// later")]);
  expect(contestOf(tab).league.entrants.map(({ source }) => source)).toEqual(["// later", FIRST, FIRST]);
});

const sourcesOf = (tab) => Object.fromEntries(contestOf(tab).league.entrants.map(({ name, source }) => [name, source]));

test("names that share their first 32 characters are two students", async () => {
  const tab = await openTab("#/league?seed=1");
  const names = ["Ada Lovelace", "Alan Turing"].map((name) => `CS101 Assignment 3 tic-tac-toe - ${name}`);
  for (const name of names) await tab.page.addFiles([dropped(`${name}.js`)]);
  expect([namesOf(tab), tab.notices]).toEqual([names, []]);
});

test("a mended file replaces its entrant whatever that is called, also after a reload, and can be undone", async () => {
  const tab = await openTab("#/league?game=snake&players=greedy");
  for (const version of [1, 2, 3]) {
    await tab.reload();
    await tab.page.addFiles([dropped("greedy.js", `// ${version}`)]);
  }
  expect(sourcesOf(tab)).toEqual({ greedy: undefined, "greedy (2)": "// 3" });
  expect(tab.notices[0].text).toBe("greedy.js replaced greedy (2).");
  tab.notices[0].action.run();
  expect([sourcesOf(tab)["greedy (2)"], tab.notices]).toEqual(["// 2", []]);
});

test("a student's folder replaces that student, and a file that could be anybody's asks", async () => {
  const tab = await openTab("#/league?seed=1");
  await tab.page.addFiles([dropped("class/Ada/bot.js", "// a"), dropped("class/Bo/bot.js", "// b")]);
  await tab.page.addFiles([dropped("Ada/bot.js", "// mended")]);
  expect(sourcesOf(tab)).toEqual({ Ada: "// mended", Bo: "// b" });
  await tab.page.addFiles([dropped("bot.js", "// whose?")]);
  expect(sourcesOf(tab)).toEqual({ Ada: "// mended", Bo: "// b", bot: "// whose?" });
  expect(tab.notices[0].text).toBe("bot.js is added. If it is a new version of Ada or Bo, remove that entrant.");
});

test("a narrow column shows the part of a name that tells it apart", () => {
  const names = [
    "CS101 Task 3 - Ada Lovelace",
    "CS101 Task 3 - Alan Turing",
    "Bo Li",
    "Bo Lu",
    "my_fine_bot",
    "my_fine_bot (2)",
  ];
  expect(names.map((name) => shortName(name, names))).toEqual([
    "…Ada Lovelace",
    "…Alan Turing",
    "Bo Li",
    "Bo Lu",
    "my_fine_bot",
    "my_fine_bot (2)",
  ]);
});

test("students' folders that are added one by one stay apart, and keep their helpers over a reload", async () => {
  const tab = await openTab("#/league?seed=1&games=2");
  for (const name of ["Ada", "Bo"])
    await tab.page.addFiles([
      dropped(`${name}/bot.py`, "from helper import move"),
      dropped(`${name}/helper.py`, "def move(board, me): return board.index('')"),
    ]);
  await tab.reload();
  tab.page.contest.run();
  await tab.settle();
  expect(contestOf(tab).standings.map(({ name, fault }) => [name, fault])).toEqual([
    ["Ada", null],
    ["Bo", null],
  ]);
});

test("two exports of the starter's name are both kept, until the user says that one replaces the other", async () => {
  const tab = await openTab("#/league?seed=1");
  for (const source of ["// a", "// b"]) {
    const text = JSON.stringify({ format: "plyground-bot", version: 1, kind: "tictactoe", name: "My player", source });
    await tab.page.addFiles([dropped("My-player.bot.json", text)]);
  }
  expect(sourcesOf(tab)).toEqual({ "My-player": "// a", "My-player (2)": "// b" });
  tab.notices[0].otherAction.run();
  expect(sourcesOf(tab)).toEqual({ "My-player": "// b" });
});

test("a battle names its winner, who is the one with the win in the table", async () => {
  const tab = await openTab("#/league?game=snake&players=astar,random&games=1");
  tab.page.contest.run();
  await tab.settle();
  const { league, results, standings } = contestOf(tab);
  expect(standings.map(({ name, figures }) => [name, figures.wins])).toEqual([
    ["astar", 1],
    ["random", 0],
  ]);
  expect(describeWinners(league, results, results[0])).toBe("astar won this game.");
});

test("a league that is left stops, and goes on to the same table", async () => {
  const whole = await openTab("#/league?games=2");
  whole.page.contest.run();
  await whole.settle();
  const tab = await openTab("#/league?games=2");
  tab.page.contest.run();
  for (let match = 0; match < 3; match++) await tab.reply();
  await tab.go("#/");
  await tab.settle();
  await tab.back();
  expect(describeContest(contestOf(tab)).detail).toContain("3 of 10 matches");
  expect(exportOf(contestOf(tab))).toEqual([
    "league-unfinished.csv",
    expect.stringContaining('"3 of 10 matches played"'),
  ]);
  tab.page.contest.run();
  await tab.settle();
  expect(contestOf(tab).standings).toEqual(contestOf(whole).standings);
  expect(exportOf(contestOf(tab))).toEqual(["league.csv", expect.not.stringContaining("unfinished")]);
});

test("a game opens on the timeline, and Back returns to the standings", async () => {
  const tab = await openTab("#/league?game=snake&players=astar,greedy&games=1");
  tab.page.contest.run();
  await tab.settle();
  const [played] = contestOf(tab).results;
  tab.page.watch([0, 0]);
  await tab.settle();
  expect(tab.page.playback().timeline.getState().length).toBe(
    Math.max(...played.lives.map(({ turns }) => turns.length)),
  );
  await tab.back();
  expect([tab.page.opened(), contestOf(tab).status]).toEqual([undefined, "done"]);
});

test("a long game that is left while it opens comes whole, at its link's tick, and gives way to another", async () => {
  const league = "#/league?game=snake&players=cycle,filler&rules=solo&size=10x10&games=1&seed=1";
  const tab = await openTab(league);
  tab.page.contest.run();
  await tab.settle();
  const lengths = contestOf(tab).results.map(({ lives }) => lives[0].turns.length);
  await tab.go(`${league}&open=0,0&t=1200`);
  await tab.reply();
  expect(tab.page.playback().game.getState().recording.length).toBeLessThan(lengths[0]);
  await tab.go("#/");
  await tab.back();
  await tab.settle();
  expect(tab.page.playback().timeline.getState()).toMatchObject({ length: lengths[0], step: 1200 });
  tab.page.watch([1, 0]);
  await tab.settle();
  expect(tab.page.playback().timeline.getState()).toMatchObject({ length: lengths[1], step: 0 });
  expect(tab.page.playback().game.getState().recording.ending).toBe("filled");
});

test("a forfeit's fault is a note on its tick of the opened game", async () => {
  const tab = await openTab("#/league?game=snake&players=astar&games=1&seed=1");
  await tab.page.addFiles([dropped("quits.js", 'const turn = ({ tick }) => (tick < 5 ? "up" : 7);')]);
  tab.page.contest.run();
  await tab.settle();
  tab.page.watch([0, 0]);
  await tab.settle();
  const { notes, recording } = tab.page.playback().game.getState();
  expect(notes).toEqual({ 6: [expect.stringContaining("turn returned 7")] });
  expect(recording.length).toBe(Math.max(...tab.page.opened().played.lives.map(({ turns }) => turns.length)));
});

test("results stored by version 1 are found by their league's link", async () => {
  const local = memoryStore();
  local.set("plyground.league", readFileSync("test/fixtures/league-v1.json", "utf8"));
  const tab = await openTab("#/league?v=1&game=tictactoe&players=perfect,rules&games=2&seed=1", { local });
  expect(contestOf(tab).status).toBe("done");
});

test("a restless user loses nothing", () =>
  restlessly({
    route: "league",
    query: "?players=random,rules&games=2",
    runs: 15,
    actions: {
      run: ({ contest }) => contest.run(),
      stop: ({ contest }) => contest.stop(),
      add: (page, number) => page.addFiles([dropped(`bot${number % 3}.js`, `${FIRST} // ${number}`)]),
      answer: (_, number, tab) => tab.notices.at(-1)?.[number % 2 ? "action" : "otherAction"]?.run(),
      remove: (page, number) => page.remove(number % 3),
      games: (page, number) => page.change({ games: 1 + (number % 3) }),
      game: (page, number) => page.showGame(pickFrom(["tictactoe", "puzzle"], number)),
    },
    onShow: ({ contest }) => contest.getState().league,
    work: ({ contest }) => contest.getState().league.entrants.map(({ source = "" }) => source),
    check({ contest }) {
      const { league, results } = contest.getState();
      for (const played of results) {
        expect(played).toMatchObject({ game: league.terms.game, fixture: fixturesOf(league)[played.fixture.index] });
        if (played.rounds) expect(played.rounds).toHaveLength(league.terms.games);
      }
    },
  }));
