import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openTab } from "./tab";

const LINKS = JSON.parse(readFileSync("test/fixtures/links-v1-more.json", "utf8"));

/** A game that is played again from its seed: any change to a bot's play shows in where its snakes end up. */
const ending = ({ local }) =>
  local
    .getState()
    .recording.latest.snakes.map(({ body }) => `${body.length} at ${body[0]}`)
    .join();

/** For each link: what to look at, and what it must be. */
const HOLDS = [
  [({ play }) => [play.getState().named.name, play.getState().hints, play.getState().wasShown], ["Level 4", 2, true]],
  [({ play }) => play.getState().named.name, "Daily 2027-01-01"],
  [ending, "100 at 66"],
  [ending, "35 at 139,38 at 181,35 at 221,8 at 146"],
  [ending, "8 at 72"],
  [
    ({ graphs }) => [graphs.search.getState().result.path, graphs.places()[1], graphs.timeline.getState().step],
    [["S", "G"], ["A", 90, 60], 1],
  ],
  [
    ({ graphs }) => [graphs.graph().nodes.length, graphs.practice.getState().score],
    [9, { answered: 2, right: 1, hasMissed: true }],
  ],
  [({ trees }) => trees.search.getState().result.run.value, 7],
  [
    ({ contest }) => [contest.getState().league.entrants.map(({ name }) => name), contest.getState().fixtures],
    [["Up", "astar"], 6],
  ],
];

test.each(LINKS.map(({ link }, at) => [link.slice(0, 60), link, ...HOLDS[at]]))(
  "%s opens as it did, also after a reload",
  async (_, link, look, held) => {
    const tab = await openTab(link);
    for (const act of [() => {}, tab.reload]) {
      await act();
      await tab.settle();
      expect(tab.notices).toEqual([]);
      expect(look(tab.page)).toEqual(held);
    }
  },
);
