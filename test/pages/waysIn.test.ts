import { expect, test } from "vitest";
import { level } from "../../src/pages/puzzle/deals";
import { openTab } from "./tab";

test.each([
  ["tictactoe", "view=search&board=XO_/_X_/__O", /view=|board=/],
  ["connect4", "view=search&board=44", /view=|board=/],
  ["puzzle", "view=search&rule=classic&board=2,8,3,1,6,4,7,0,5", /view=|classic/],
  ["puzzle", "rule=classic&board=1,2,3,4,5,6,0,7,8&run=1", /classic/],
  ["snake", "mode=online", /mode=/],
  ["snake", "rules=solo&players=filler", /filler/],
  ["graphs", "mode=practice", /mode=/],
])("the card of %s leads away from %s, which the header's link keeps", async (route, query, aside) => {
  const tab = await openTab(`#/${route}?${query}`);
  await tab.settle();
  for (const link of ["#/", `#/${route}`]) await tab.go(link);
  expect(tab.address).toMatch(aside);
  await tab.go("#/");
  await tab.reload();
  await tab.go(`#/${route}?main`);
  expect(tab.address).not.toMatch(aside);
  expect([tab.address.includes("?v=1"), tab.notices]).toEqual([true, []]);
});

test.each([
  ["tictactoe", "you=X&opponent=perfect&seed=1&moves=40&view=search", "moves=40"],
  ["puzzle", "board=6,1,2,3,4,5,0,7,8,9,10,11,12,13,14,15&moves=a&view=race", "moves=a"],
])("the card of %s keeps a game that is under way", async (route, query, moves) => {
  const tab = await openTab(`#/${route}?${query}`);
  await tab.go(`#/${route}?main`);
  expect([tab.address.includes(moves), tab.address.includes("view=")]).toEqual([true, false]);
});

test("an entry that the browser refuses is made later, and the address goes on following the page", async () => {
  const tab = await openTab("#/puzzle?level=1");
  const { history } = tab.shell;
  const { push } = history;
  history.push = () => false;
  tab.page.play.deal(level(2));
  await tab.wait(1000);
  history.push = push;
  await tab.wait(1000);
  expect(tab.address).toBe(tab.router.sharedLink());
  await tab.back();
  expect(tab.page.play.getState().named.level).toBe(1);
});
