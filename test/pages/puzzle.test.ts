import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { blankLast } from "../../src/games/puzzle/board";
import { likelyGoal } from "../../src/games/puzzle/goals";
import { dailyBoard, KNIGHT_PUZZLE, LEVELS } from "../../src/games/puzzle/levels";
import { legalMoves, playAll } from "../../src/games/puzzle/rules";
import { level, shuffle, withGoal, withRule } from "../../src/pages/puzzle/deals";
import { describePlay } from "../../src/pages/puzzle/narration";
import { finish } from "../../src/search/job";
import { memoryStore } from "../../src/shell/state/platform";
import { solve as shortest } from "../../src/workers/jobs/puzzle";
import { pickFrom, restlessly } from "./restless";
import { openTab } from "./tab";

async function solved(link) {
  const tab = await openTab(link);
  tab.page.play.solve();
  await tab.settle();
  return tab;
}

test("every level's par is the solver's shortest, and none is easier than the last", async () => {
  const pars = [];
  for (const number of LEVELS.keys())
    pars.push((await solved(`#/puzzle?level=${number + 1}`)).page.play.getState().moves.length);
  expect(pars).toEqual(LEVELS.map(({ par }) => par));
  expect(pars).toEqual(pars.toSorted((a, b) => a - b));
  expect(pars[0]).toBe(3);
});

test("a date's board is the same as ever", async () => {
  const frozen = JSON.parse(readFileSync("test/fixtures/daily-v1.json", "utf8"));
  for (const [date, board] of Object.entries(frozen)) expect(dailyBoard(date).join()).toBe(board);
  expect((await openTab("#/puzzle?daily=today")).page.play.position().board.join()).toBe(frozen["2026-12-25"]);
});

test("a finished level is kept with its hints, unless the solver showed the way", async () => {
  const tab = await openTab("#/puzzle");
  const { play } = tab.page;
  for (let move = 0; move < 3; move++) {
    play.askHint();
    await tab.settle();
    play.playLetter(play.hint.getState().result.moves[0]);
  }
  expect(play.progress.getState().bests).toEqual({ 1: { moves: 3, hints: 3 } });
  const next = await openTab("#/puzzle", { local: tab.local });
  expect(next.page.play.getState().named.level).toBe(2);
  next.page.play.solve();
  await next.wait(3000);
  expect(Object.keys(next.page.play.progress.getState().bests)).toEqual(["1"]);
});

function finishByHand({ play }) {
  for (const letter of finish(shortest(play.position(), { now: () => 0 })).moves) play.playLetter(letter);
  return play.progress.getState().bests;
}

test.each([
  ["solve", 3],
  ["askHint", 1],
])("after %s, a fresh attempt and a reload, the best has %i hints", async (help, hints) => {
  const tab = await openTab("#/puzzle?level=1");
  tab.page.play[help]();
  await tab.settle();
  tab.page.play.deal(level(1));
  await tab.reload();
  expect(finishByHand(tab.page)).toEqual({ 1: { moves: 3, hints } });
});

test.each([
  [1, 0],
  [Infinity, 3],
])("after the search tree is followed to step %d, the best has %i hints", async (step, hints) => {
  const tab = await openTab("#/puzzle?level=1&view=search");
  await tab.settle();
  tab.page.lab.timeline.seek(step);
  tab.page.showView("play");
  expect(finishByHand(tab.page)).toEqual({ 1: { moves: 3, hints } });
});

test("a race without heuristics is told how a set-up is written", async () => {
  const tab = await openTab("#/puzzle?view=race&race=bfs,dfs");
  expect(tab.notices[0].text).toMatch("a set-up is written like astar/patterns.");
});

test("moves that a link brought set no best, and one's own do after a reload", async () => {
  const own = await openTab("#/puzzle?level=1");
  own.page.play.playLetter(finish(shortest(own.page.play.position(), { now: () => 0 })).moves[0]);
  const other = await openTab(own.router.sharedLink());
  for (const tab of [own, other]) await tab.reload();
  expect([finishByHand(own.page), finishByHand(other.page)]).toEqual([{ 1: { moves: 3, hints: 0 } }, {}]);
});

test.each([
  ["full", new DOMException("", "QuotaExceededError")],
  ["blocked", new DOMException("", "SecurityError")],
])("a best that %s storage does not take is reported, until one is taken", async (cause, error) => {
  const store = memoryStore();
  const local = {
    ...store,
    set() {
      throw error;
    },
  };
  const tab = await openTab("#/puzzle?level=1", { local });
  finishByHand(tab.page);
  expect(tab.notices.map(({ text }) => text)).toEqual([expect.stringContaining(`the browser's storage is ${cause}`)]);
  local.set = store.set;
  tab.page.play.deal(level(2));
  expect([Object.keys(finishByHand(tab.page)), tab.notices]).toEqual([["1", "2"], []]);
});

test("today's board is found as it was left, and is another one tomorrow", async () => {
  const tab = await openTab("#/puzzle?daily=today");
  const [{ letter }] = legalMoves("knight", tab.page.play.position().board);
  tab.page.play.playLetter(letter);
  await tab.go("#/");
  await tab.reload();
  await tab.go("#/puzzle?daily=today");
  expect(tab.page.play.getState().moves).toBe(letter);
  tab.clock.today = () => "2026-12-26";
  tab.page.showDaily();
  expect(tab.page.play.position().board).toEqual(dailyBoard("2026-12-26"));
});

test("a typed goal is there again after a visit to 3×3", async () => {
  const { play } = (await openTab("#/puzzle?level=1")).page;
  const goal = LEVELS[5].board;
  play.deal(withGoal(play.position(), goal, 1));
  for (const size of [3, 4])
    play.deal(withRule(play.position(), play.position().board, "classic", size, 1, play.memory.goalInUse(size)));
  expect(play.position().puzzle.goal).toEqual(goal);
});

test("a stopped race keeps its figures across a reload", async () => {
  const tab = await openTab("#/puzzle?level=3&view=race&run=1");
  await tab.settle();
  const [done, ...others] = tab.page.lab.race.getState().result;
  const progress = [done, ...others.map((runner) => ({ ...runner, result: undefined }))];
  tab.page.lab.race.showStopped(progress);
  await tab.reload();
  await tab.settle();
  expect(tab.page.lab.race.getState()).toEqual({ status: "stopped", progress });
});

test("a link that is cut off anywhere in its board never opens another board", async () => {
  const tiles = [6, 1, 2, 3, 4, 5, 0, 7, 8, 9, 10, 11, 12, 13, 14, 15];
  for (let kept = 10; kept < 16; kept++) {
    const tab = await openTab(`#/puzzle?rule=classic&board=${tiles.slice(0, kept)}`);
    expect(tab.notices[0].text).toContain('in "board"');
  }
});

test("another rule keeps the board and the goal", async () => {
  const { play } = (await openTab("#/puzzle?board=6,1,2,3,4,5,0,7,8,9,10,11,12,13,14,15&goal=blank-last")).page;
  const { board } = play.position();
  play.deal(withRule(play.position(), board, "classic", 4, 1));
  expect(play.position()).toEqual({ board, puzzle: { rule: "classic", goal: blankLast(4) } });
});

test("the paste box's example is offered the snail", () => {
  expect(likelyGoal({ rule: "classic", goal: blankLast(3) }, [2, 8, 3, 1, 6, 4, 7, 0, 5])).toBe("snail");
});

test("a race is still there after a look at the board", async () => {
  const tab = await openTab("#/puzzle?level=3&view=race&run=1");
  await tab.settle();
  const { result } = tab.page.lab.race.getState();
  tab.page.showView("play");
  tab.page.showView("race");
  expect(result).toHaveLength(3);
  expect(tab.page.lab.race.getState().result).toBe(result);
});

test("a solve or its playback does not move the board under another view or page", async () => {
  const tab = await openTab("#/puzzle?level=9");
  const { play } = tab.page;
  play.solve();
  tab.page.showView("race");
  await tab.wait(3000);
  expect(play.position().board).toEqual(LEVELS[8].board);
  tab.page.showView("play");
  play.solve();
  await tab.wait(1000);
  const { step } = play.timeline.getState();
  await tab.go("#/");
  await tab.wait(5000);
  expect(step).toBeGreaterThan(0);
  expect(play.timeline.getState().step).toBe(step);
});

test("undo at move 0 keeps the solution, and a solved board gets no hint", async () => {
  const tab = await solved("#/puzzle?level=1");
  const { play } = tab.page;
  play.timeline.seek(0);
  play.undo();
  expect(play.getState().moves).toHaveLength(3);
  play.timeline.seek(3);
  play.askHint();
  await tab.settle();
  expect(describePlay(play).title).toBe("Shortest solution: 3 moves");
});

test("solving again part-way never calls the rest the shortest way from the start", async () => {
  const tab = await solved("#/puzzle?level=9");
  const { play } = tab.page;
  play.timeline.seek(4);
  play.solve();
  await tab.settle();
  play.timeline.seek(0);
  expect(describePlay(play).title).toBe("Shortest solution: 10 moves");
});

test("a hint after Stop is shown", async () => {
  const tab = await openTab("#/puzzle?level=1");
  const { play } = tab.page;
  play.solve();
  play.solver.stop();
  await tab.settle();
  expect(describePlay(play).title).toBe("Stopped");
  play.askHint();
  await tab.settle();
  expect(describePlay(play).title).toBe("Move tile 1");
});

test("a restless user loses nothing", () => {
  const reachesGoal = ({ play }, moves) =>
    expect(playAll(play.position().puzzle.rule, play.position().board, moves).value.at(-1)).toEqual(
      play.position().puzzle.goal,
    );
  return restlessly({
    route: "puzzle",
    query: "?level=4&race=astar/distance,idastar/distance",
    actions: {
      move: ({ play }, number) => play.playLetter(pickFrom(legalMoves("knight", play.position().board), number).letter),
      solve: ({ play, lab }) => lab.getState().view === "play" && play.solve(),
      hint: ({ play }) => play.askHint(),
      seek: ({ play }, number) => play.timeline.seek(number % 5),
      level: ({ play }, number) => play.deal(level(1 + (number % 4))),
      shuffle: ({ play }, number) => play.deal(shuffle(KNIGHT_PUZZLE, number, 5)),
      view: (page, number) => page.showView(pickFrom(["play", "search", "race"], number)),
      daily: (page) => page.showDaily(),
      again: ({ play }) => play.deal({ puzzle: play.getState().puzzle, start: play.getState().boards[0] }),
      card: (_, __, tab) => tab.go("#/puzzle?main"),
      race: ({ lab }) => lab.getState().view === "race" && lab.race.start(),
      setup: ({ lab }, number) =>
        lab.change({ setup: { algorithm: pickFrom(["astar", "idastar"], number), heuristic: "distance", weight: 1 } }),
    },
    onShow: ({ play, lab }) => [
      play.position(),
      play.getState().moves,
      play.getState().hints,
      lab.getState().view,
      lab.getState().setup,
    ],
    work: ({ play }) => [play.getState().boards[0].join() + play.getState().moves],
    check(page) {
      const hint = page.play.hint.getState().result;
      if (hint) reachesGoal(page, hint.moves);
      for (const { result } of page.lab.race.getState().result ?? [])
        expect(result.moves).toHaveLength(finish(shortest(page.play.position(), { now: () => 0 })).moves.length);
    },
  });
});
