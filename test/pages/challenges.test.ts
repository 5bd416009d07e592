import { expect, test } from "vitest";
import { describeChallenge } from "../../src/pages/challenges/narration";
import { roundLink } from "../../src/views/pageLinks";
import { pickFrom, restlessly } from "./restless";
import { openTab } from "./tab";

test("an even score is called a draw, and an unmoved prior is no finding", async () => {
  const tab = await openTab("#/challenges?mode=run&player=hunter&opponent=perfect&seed=1");
  await tab.settle();
  expect(describeChallenge(tab.page).title).toBe("The match is drawn, 250 to 250");
  expect(tab.page.match.getState().result.learned.known).not.toContain("blocks");
});

test("Back from a round finds the same results, at the same step", async () => {
  const tab = await openTab("#/challenges?player=random&seed=1");
  tab.page.begin("match", "run");
  await tab.settle();
  const { result } = tab.page.match.getState();
  tab.page.timeline.seek(37);
  await tab.go(roundLink(result, 37));
  await tab.back();
  expect(tab.page.match.getState().result).toBe(result);
  expect(tab.page.timeline.getState().step).toBe(37);
});

test("stopped puzzles say how far they got", async () => {
  const tab = await openTab("#/challenges?seed=1");
  const { puzzles } = tab.page;
  puzzles.subscribe(({ progress }) => progress?.done > 0 && puzzles.stop());
  tab.page.begin("puzzle", "run");
  await tab.settle();
  expect(describeChallenge(tab.page).detail).toMatch(/^It had answered [1-9]\d? of 100 boards\.$/);
});

test("a typed session is saved whole, and keeps the server's limit on a line", async () => {
  const tab = await openTab("#/challenges?mode=type&seed=1");
  tab.page.type("Ada");
  tab.page.type("4".repeat(128 * 1024 + 1));
  await tab.settle();
  tab.page.saveAsFile();
  expect(tab.downloads[0].text).toMatch(
    /name yourself\.\nAda\n.*Round number 1\..*This line is longer than 128 KiB\.\n$/s,
  );
  expect(describeChallenge(tab.page).title).toBe("The session is over");
});

test("a restless user loses nothing", () =>
  restlessly({
    route: "challenges",
    query: "?player=rules&opponent=random",
    runs: 12,
    steps: 16,
    actions: {
      run: (page) => page.begin("match", "run"),
      byHand: (page, number) => page.begin(pickFrom(["match", "puzzle"], number), "type"),
      line: (page, number) => page.setup.getState().mode === "type" && page.type(`${number % 9}`),
      opponent: (page, number) => page.change({ opponent: pickFrom(["rules", "random"], number) }),
      seed: (page, number) => page.change({ seed: number }),
      seek: (page, number) => page.timeline.seek(number % 500),
    },
    onShow: (page) => [
      page.setup.getState(),
      page.timeline.getState().step,
      page.match.getState().result?.result,
      page.typed.getState().result,
    ],
    work: ({ setup }) => [setup.getState().lines.join()],
    check(page) {
      const { player, opponent, seed, lines } = page.setup.getState();
      const { result } = page.match.getState();
      if (result) expect(result).toMatchObject({ player, opponent, seed });
      const said = page.typed.getState().latest?.transcript.filter(({ from }) => from === "client") ?? [];
      expect(said.map(({ text }) => text.trim())).toEqual(lines.slice(0, said.length));
    },
  }));
