// The snake page with games of up to 100,000 ticks.

import { seeded } from "../../src/common/random";
import { pack } from "../../src/common/stored/packed";
import { advance } from "../../src/games/snake/advance";
import { BOTS, botTurns } from "../../src/games/snake/bots";
import { openingWorld } from "../../src/games/snake/opening";
import { button } from "../browser/harness";
import { inChromium, listTasks, timeSeeks, timeUntil } from "./chromium";
import { percentile, target } from "./report";

const SOLO = "#/snake?rules=solo&size=30x30&seed=1&plain=1";
const seconds = (ms) => `${(ms / 1000).toFixed(1)} s`;

export const run = () => inChromium("Long snake games", [fill, growth, kept, linked, league]);

function noLongTasks(during, tasks) {
  target(`no main-thread task over 50 ms during ${during}`, listTasks(tasks), tasks.length === 0);
}

async function seeks(page, what) {
  const random = seeded(1);
  const times = await timeSeeks(
    page,
    Array.from({ length: 60 }, () => random.below(1000) / 1000),
  );
  const [median, slow] = [0.5, 0.95].map((share) => percentile(times, share));
  target(
    `a seek in ${what} takes under 16 ms`,
    `median ${median.toFixed(1)} ms, 95% within ${slow.toFixed(1)} ms`,
    slow < 16,
  );
}

async function fill(onFreshPage) {
  await onFreshPage(`${SOLO}&players=filler&speed=150`, async (page) => {
    const { ms, tasks } = await timeUntil(page, "Play", "The field is full");
    target("fast-forward plays a 30×30 fill in about half a minute", seconds(ms), ms < 36_000);
    noLongTasks("it", tasks);
    await seeks(page, "a fill");
    console.log(`  Its address has ${new URL(page.url()).hash.length} characters.`);
  });
}

async function growth(onFreshPage) {
  const costs = [];
  for (const [ticks, words] of [
    [10_000, "Paused"],
    [100_000, "limit"],
  ])
    await onFreshPage(`${SOLO}&players=you`, async (page) => {
      const session = await page.context().newCDPSession(page);
      const heap = async () =>
        (await session.send("HeapProfiler.collectGarbage")) && (await session.send("Runtime.getHeapUsage")).usedSize;
      const before = await heap();
      const { ms, tasks } = await timeUntil(page, `${SOLO}&players=cycle&ticks=${ticks}`, words);
      costs.push({ ms, tasks, megabytes: ((await heap()) - before) / 1e6 });
      if (ticks === 100_000) await seeks(page, "100,000 ticks");
    });
  const [short, long] = costs;
  target(
    "ten times the ticks take at most ten times the time",
    `${seconds(short.ms)}, then ${seconds(long.ms)}`,
    long.ms <= 10 * short.ms,
  );
  target(
    "and the memory",
    `${short.megabytes.toFixed(1)} MB, then ${long.megabytes.toFixed(1)} MB`,
    long.megabytes <= 10 * short.megabytes,
  );
  noLongTasks("the opening of 100,000 ticks", long.tasks);
}

async function kept(onFreshPage) {
  await onFreshPage("#/snake?plain=1", async (page) => {
    await timeUntil(page, "#/snake?size=32x20&seed=1&plain=1&players=greedy,random,random&ticks=99000", "Paused");
    await page.evaluate(() => window.longTasks.splice(0));
    await button(page, "Take over").click();
    for (const key of ["ArrowUp", "Space"]) await page.keyboard.press(key, { delay: 150 });
    await page.waitForURL(/kept=/);
    noLongTasks("taking over a battle of 99,000 ticks, and keeping it", await page.evaluate(() => window.longTasks));
    const link = new URL(page.url()).hash;
    await page.reload();
    await timeUntil(page, "#/snake?plain=1", "Steer to start");
    const { ms, tasks } = await timeUntil(page, link, "Paused");
    noLongTasks(`its reopening, which takes ${seconds(ms)}`, tasks);
  });
}

async function linked(onFreshPage) {
  const start = openingWorld({ rules: "solo", width: 30, height: 30 }, ["You"], 1);
  const ticks = [];
  for (let world = start; ticks.length < 100_000; ) {
    const next = advance(world, { turns: botTurns(world, () => BOTS.cycle, [1]) }, seeded(1, world.tick));
    ticks.push(next.events);
    world = next.world;
  }
  for (const length of [4000, 100_000])
    await onFreshPage("#/snake?plain=1", async (page) => {
      const game = pack({ start, ticks: ticks.slice(0, length), notes: {} });
      const { ms, tasks } = await timeUntil(page, `${SOLO}&players=you&game=${game}&t=9`, "Looking back");
      noLongTasks(`the opening of an address that holds ${length} ticks, which takes ${seconds(ms)}`, tasks);
    });
}

async function league(onFreshPage) {
  const link = "#/league?game=snake&players=filler,cycle&rules=solo&size=30x30&games=2&seed=1";
  await onFreshPage(link, async (page) => {
    noLongTasks("a league of four long games", (await timeUntil(page, "Run league", "first")).tasks);
    const { ms, tasks } = await timeUntil(page, `${link}&open=0,0`, "Step forward");
    noLongTasks(`the opening of one of them, which takes ${seconds(ms)}`, tasks);
  });
}
