// The graphs page with the largest exercises that it promises to keep smooth.

import { seeded } from "../../src/common/random";
import { range } from "../../src/common/range";
import { pack } from "../../src/common/stored/packed";
import { inChromium, timeSeeks, timeUntil } from "./chromium";
import { percentile, target } from "./report";

const random = seeded(1);
const street = (from, to) => `n${from} - n${to}: ${1 + random.below(9)}`;
const GRID = range(200).flatMap((at) => [
  ...(at % 20 < 19 ? [street(at, at + 1)] : []),
  ...(at < 180 ? [street(at, at + 20)] : []),
]);
const treeOf = (depth) => (depth === 0 ? random.below(100) : range(10).map(() => treeOf(depth - 1)));

const EXERCISES = [
  ["200 nodes", `algorithm=ucs&t=100&text=${pack(`start: n0\ngoal: n199\n${GRID.join("\n")}`)}`, "Expanding"],
  ["1,000 leaves", `kind=tree&t=3&text=${pack(JSON.stringify(treeOf(3)))}`, "A leaf"],
];

export const run = () => inChromium("The lab", [stepping]);

async function stepping(onFreshPage) {
  for (const [what, query, words] of EXERCISES)
    await onFreshPage("#/graphs", async (page) => {
      const { ms } = await timeUntil(page, `#/graphs?${query}`, words);
      const times = await timeSeeks(page, Array(60).fill(null));
      const [median, slow] = [0.5, 0.95].map((share) => percentile(times, share));
      const figures = `it opens in ${ms.toFixed(0)} ms; steps: median ${median.toFixed(0)} ms, 95% within ${slow.toFixed(0)} ms`;
      target(`a step takes under 50 ms with ${what}`, figures, slow < 50);
    });
}
