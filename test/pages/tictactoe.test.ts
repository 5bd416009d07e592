import { expect, test } from "vitest";
import { emptyCells } from "../../src/games/tictactoe/board";
import { RULES } from "../../src/games/tictactoe/game";
import { PLAYERS } from "../../src/games/tictactoe/roster";
import { tallyOf } from "../../src/views/twoPlayer/ladder";
import { showsLesson } from "../../src/views/twoPlayer/narration";
import { pickFrom, restlessly } from "./restless";
import { openTab } from "./tab";

async function play(tab, cells) {
  for (const cell of cells) {
    tab.page.game.play(cell);
    await tab.wait(600);
  }
}

/** X's moves in the fork, which `rules` always loses. */
const FORK = [0, 8, 6, 7];
const scoreOf = (tab) => tallyOf(RULES, tab.page.game.getState().past);

test("a score is kept for each opponent, through a change, the home card and a reload", async () => {
  const tab = await openTab("#/tictactoe?opponent=rules");
  await play(tab, FORK);
  tab.page.game.restart({ opponent: "perfect" });
  expect(scoreOf(tab).wins).toBe(0);
  await tab.reload();
  await tab.go("#/");
  await tab.go("#/tictactoe?opponent=rules");
  expect(scoreOf(tab).wins).toBe(1);
  expect(tab.page.game.ladder.getState().records.rules.wins).toBe(1);
});

test("a new tab opens on the level above the highest that is cleared", async () => {
  const tab = await openTab("#/tictactoe");
  expect(tab.page.game.getState().opponent).toBe("random");
  await tab.go("#/tictactoe?opponent=rules");
  await play(tab, FORK);
  expect((await openTab("#/tictactoe", { local: tab.local })).page.game.getState().opponent).toBe("perfect");
});

test("replaying the last move does not count the game again, and a set-up win does not count at all", async () => {
  const tab = await openTab("#/tictactoe?opponent=rules");
  await play(tab, FORK);
  tab.page.game.timeline.stepBy(-1);
  await play(tab, [7]);
  expect(scoreOf(tab).wins).toBe(1);
  tab.page.game.restart({ opponent: "perfect", start: "XX.OO...." });
  await play(tab, [2]);
  expect(tab.page.game.getState().moves).toEqual([2]);
  expect(tab.page.game.ladder.getState().records.perfect).toBeUndefined();
});

test("a game that somebody's link had begun is not put on the record", async () => {
  const tab = await openTab("#/tictactoe?v=1&you=X&opponent=perfect&seed=981055&moves=1732065");
  await tab.wait(1000);
  expect(tab.page.game.getState().moves).toHaveLength(8);
  expect(tab.page.game.ladder.getState().records).toEqual({});
});

test("one's own game counts through a reload, and only once however Back leads into it again", async () => {
  const tab = await openTab("#/tictactoe?opponent=rules");
  await play(tab, FORK.slice(0, 3));
  await tab.reload();
  tab.page.game.timeline.seek(4);
  await play(tab, FORK.slice(2));
  expect(tab.page.game.ladder.getState().records.rules.wins).toBe(1);
  await tab.back();
  tab.page.game.timeline.seek(6);
  await play(tab, FORK.slice(3));
  expect(tab.page.game.getState().moves).toHaveLength(7);
  expect(tab.page.game.ladder.getState().records.rules.wins).toBe(1);
});

test("playing O keeps a set-up position", async () => {
  const { page } = await openTab("#/tictactoe?board=XO_/_X_/___");
  page.game.restart({ you: "O" });
  expect(page.game.getState().start).toBe("XO..X....");
});

test("the search keeps its place through the game's view and the other algorithm", async () => {
  const tab = await openTab("#/tictactoe?view=search&board=XO_/_X_/__O&step=3");
  await tab.settle();
  tab.page.showView("play");
  tab.page.showView("search");
  tab.page.tree.change({ algorithm: "minimax" });
  await tab.settle();
  expect(tab.page.tree.timeline.getState().step).toBe(3);
});

test("a lesson's text goes with its game", async () => {
  const { page } = await openTab("#/tictactoe?opponent=rules&moves=0482637&t=4&lesson=1");
  expect(showsLesson(page.look, page.game.getState())).toBe(true);
  page.game.play(1);
  expect(showsLesson(page.look, page.game.getState())).toBe(false);
});

test("an opponent that is mended, or restored, gets over its fault", async () => {
  const tab = await openTab("#/");
  const { library } = tab.shell;
  const broken = { kind: "tictactoe", name: "Mine", source: "function move() { console.log('hm'); throw null; }" };
  const choice = library.add(broken);
  await tab.go(`#/tictactoe?opponent=${choice}&you=O`);
  await tab.wait(600);
  expect(tab.page.game.reply.getState().fault).toMatchObject({
    message: expect.stringContaining("null"),
    logs: ["hm"],
  });
  library.remove(choice);
  expect(tab.page.game.reply.getState().fault.message).toContain("not saved");
  library.add({ ...broken, source: "function move() { return 4; }" }, choice);
  await tab.wait(600);
  expect(tab.page.game.getState().moves).toEqual([4]);
});

test("a restless user loses nothing", () => {
  const boardOf = ({ game }) => game.getState().positions[game.timeline.getState().step];
  const cell = (page, number) => page.game.play(pickFrom([...emptyCells(boardOf(page)), 0], number));
  return restlessly({
    route: "tictactoe",
    query: "?depth=2",
    calmMs: 500,
    actions: {
      cell,
      async cellAndReply(page, number, tab) {
        cell(page, number);
        await tab.wait(500);
      },
      opponent: (page, number) => page.game.restart({ opponent: pickFrom(PLAYERS, number) }),
      mark: (page, number) => page.game.restart({ you: pickFrom(["X", "O"], number) }),
      position: (page) => page.game.restart({ start: "X...O...X" }),
      seek: (page, number) => page.game.timeline.seek(number % 6),
      view: (page, number) => page.showView(pickFrom(["play", "search"], number)),
      prune: (page, number) => page.tree.change({ algorithm: pickFrom(["minimax", "alphabeta", "mcts"], number) }),
      stepTree: (page, number) => page.tree.timeline.seek(number % 9),
    },
    onShow({ game, tree, view }) {
      const { you, opponent, start, moves, past } = game.getState();
      const place = view.getState().name === "search" && tree.timeline.getState().step;
      return [
        view.getState(),
        you,
        opponent,
        start,
        moves,
        past,
        game.timeline.getState().step,
        tree.getState(),
        place,
      ];
    },
    work({ game }) {
      const { you, start, moves, positions } = game.getState();
      const hasMoved = positions.slice(0, -1).some((board) => (emptyCells(board).length % 2 ? "X" : "O") === you);
      return [hasMoved ? start + moves.join("") : ""];
    },
    check(page) {
      const { result } = page.tree.search.getState();
      if (result) expect(result.position).toBe(boardOf(page));
      const reply = page.game.reply.getState().result;
      if (reply) expect(page.game.getState().positions.at(-1)[reply.move]).toBe(".");
    },
  });
});
