// The maze page with a map of 512 × 512, under the hand.
import { range } from "../../src/common/range";
import { inChromium, listTasks, timeSeeks, timeUntil } from "./chromium";
import { percentile, target } from "./report";

const RACES = [
  ["uniform cost", "ucs", "A path"],
  ["four searches", "ucs,astar,bidirectional,jps", "Each path"],
];

export const run = () => inChromium("A maze of 512 × 512", RACES.map(measuring));

function measuring([what, searches, words]) {
  return (onFreshPage) =>
    onFreshPage("#/maze", async (page) => {
      const opened = await timeUntil(
        page,
        `#/maze?random=rooms&size=512x512&seed=1&moves=8&searches=${searches}`,
        words,
      );
      console.log(
        `  With ${what}, it opens in ${opened.ms.toFixed(0)} ms. Tasks over 50 ms: ${listTasks(opened.tasks)}`,
      );
      const { x, y, width, height } = await page.locator("canvas").first().boundingBox();
      const [middleX, middleY] = [x + width / 2, y + height / 2];

      async function during(act) {
        await page.evaluate(() => void window.longTasks.splice(0));
        const figures = await act();
        await page.waitForTimeout(1000);
        const tasks = await page.evaluate(() => window.longTasks);
        return [`${listTasks(tasks)}${figures ? `; ${figures}` : ""}`, tasks.length === 0];
      }
      async function scrub() {
        const times = await timeSeeks(
          page,
          range(40).map((at) => ((at * 17) % 40) / 40),
        );
        return `a seek takes ${percentile(times, 0.5).toFixed(0)} ms, and at most ${Math.max(...times).toFixed(0)}`;
      }
      async function zoom() {
        await page.mouse.move(middleX, middleY);
        await page.keyboard.down("Control");
        for (const _ of range(50)) await page.mouse.wheel(0, -5.5);
        await page.keyboard.up("Control");
      }
      async function drag(button) {
        await page.mouse.move(middleX + 100, middleY + 60);
        await page.mouse.down({ button });
        await page.mouse.move(middleX - 100, middleY - 60, { steps: 40 });
        await page.mouse.up({ button });
      }

      target("scrubbing makes no task over 50 ms", ...(await during(scrub)));
      target("nor does zooming in", ...(await during(zoom)));
      target("nor panning", ...(await during(() => drag("middle"))));
      target("nor scrubbing close up", ...(await during(scrub)));
      console.log(`  Drawing a wall: ${(await during(() => drag("left")))[0]}`);
    });
}
