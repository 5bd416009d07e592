import { expect, test } from "vitest";
import { openTab } from "./tab";

test.each([
  ["#/puzzle?v=2&board=1", "newer plyground"],
  ["#/puzzle?board=6,1,2,3,4,5,0,7,8,9,10,11,12", 'in "board"'],
  ["#/tictactoe?moves=00", "not free"],
  ["#/tictactoe?opponent=rules&mo", '"mo" is not part'],
  ["#/snake?t=3&game=abc.def", "cut off or was edited"],
  ["#/challenges?seed=-1", 'in "seed"'],
])("%s gets its cause and a page, and stays in the address", async (link, cause) => {
  const tab = await openTab(link);
  await tab.wait(1000);
  expect(tab.notices.map(({ text }) => text)).toEqual([expect.stringContaining(cause)]);
  expect(tab.page).toBeDefined();
  expect(tab.address).toBe(link);
});
