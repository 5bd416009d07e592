import { expect, test } from "vitest";
import { RULES } from "../../src/games/connect4/rules";
import { pickFrom, restlessly } from "./restless";
import { openTab } from "./tab";

/** X has three in the bottom row, plays column 7 instead, and loses. */
const THROWN = "15253575";

test("the review opens the move that lost, and the game goes on from there as practice", async () => {
  const tab = await openTab(`#/connect4?opponent=tactics&seed=1&moves=${THROWN}`);
  await tab.settle();
  const { game, verdicts } = tab.page;
  expect(verdicts.review.getState().result.mistake).toEqual({ index: 6, threwAway: "win", got: "loss" });
  game.timeline.seek(6);
  expect(verdicts.areShown()).toBe(true);
  game.play(4);
  await tab.settle();
  expect([game.position(), game.ladder.getState().records]).toEqual(["1525354", {}]);
});

test("a trial move in the analysis says that Back returns to the game, and it does", async () => {
  const tab = await openTab("#/connect4?opponent=depth2&seed=1");
  tab.page.game.play(4);
  await tab.wait(600);
  const { moves } = tab.page.game.getState();
  tab.page.showView("analysis");
  tab.page.game.timeline.seek(0);
  tab.page.game.play(1);
  expect(tab.notices[0].text).toContain("Back returns to the game you played");
  await tab.back();
  expect([tab.page.game.getState().moves, tab.notices]).toEqual([moves, []]);
});

test("each game has a ladder of its own", async () => {
  const tab = await openTab("#/connect4?opponent=depth2&seed=1");
  const { game } = tab.page;
  while (RULES.moves(game.position()).length > 0) {
    game.play(RULES.moves(game.position())[0]);
    await tab.wait(600);
  }
  expect(game.ladder.getState().records.depth2.losses).toBe(1);
  await tab.go("#/tictactoe");
  expect(tab.page.game.ladder.getState().records).toEqual({});
});

test("a restless user loses nothing", () =>
  restlessly({
    route: "connect4",
    // Late in a game, so that the solver is quick.
    query: "?depth=2&playouts=20&board=444444333333566555",
    calmMs: 500,
    runs: 12,
    actions: {
      column: (page, number) => page.game.play(pickFrom([1, 2, 6, 7], number)),
      opponent: (page, number) => page.game.restart({ opponent: pickFrom(["random", "depth2", "perfect"], number) }),
      mark: (page, number) => page.game.restart({ you: pickFrom(["X", "O"], number) }),
      seek: (page, number) => page.game.timeline.seek(number % 6),
      view: (page, number) => page.showView(pickFrom(["play", "analysis", "search"], number)),
      algorithm: (page, number) => page.tree.change({ algorithm: pickFrom(["minimax", "alphabeta", "mcts"], number) }),
      evaluation: (page, number) => page.tree.change({ evaluation: pickFrom(["middle", "none"], number) }),
      stepTree: (page, number) => page.tree.timeline.seek(number % 9),
    },
    onShow({ game, tree, view }) {
      const { you, opponent, moves } = game.getState();
      const place = view.getState().name === "search" && tree.timeline.getState().step;
      return [view.getState(), you, opponent, moves, game.position(), tree.getState(), place];
    },
    work({ game }) {
      const { you, moves } = game.getState();
      return [moves.length > (you === "X" ? 0 : 1) ? moves.join("") : ""];
    },
    check({ game, tree, verdicts }) {
      const searched = tree.search.getState().result;
      if (searched) expect(searched.position).toBe(game.position());
      const judged = verdicts.judge.getState().result;
      if (judged) expect(judged.map(({ move }) => move)).toEqual(RULES.moves(game.position()));
    },
  }));
