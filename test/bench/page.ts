// The built page in Chromium: its weight, its responsiveness, and the solver in its worker.
import { readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { seeded } from "../../src/common/random";
import { blankFirst } from "../../src/games/puzzle/board";
import { solvableBoard } from "../../src/games/puzzle/shuffle";
import { button, figure, HARDEST, RANDOM_BOARD } from "../browser/harness";
import { inChromium, listTasks, timeUntil } from "./chromium";
import { percentile, table, target } from "./report";

export const run = () => inChromium("The page", [weight, longTasks, stopping, starter, panning, solver]);

async function weight(onFreshPage) {
  const scripts = [];
  const collect = (page) =>
    page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.body()));
  const bodies = await onFreshPage("", () => Promise.all(scripts), collect);
  const size = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
  target("the first page loads at most 100 KB of gzipped script", `${size.toFixed(1)} KB`, size <= 100);
}

async function longTasks(onFreshPage) {
  for (const [link, name, end] of [
    [`#/puzzle?board=${RANDOM_BOARD}`, "Solve", "Shortest solution"],
    ["#/challenges?seed=1", "Run match", "The match is won"],
    ["#/challenges?seed=1", "Run puzzles", "Every board is answered"],
  ]) {
    const { tasks } = await onFreshPage(link, (page) => timeUntil(page, name, end));
    target(`no main-thread task over 50 ms during ${name}`, listTasks(tasks), tasks.length === 0);
  }
}

async function stopping(onFreshPage) {
  const delays = await onFreshPage(HARDEST, async (page) => {
    const found = [];
    for (const wait of [50, 150, 300, 700, 1100, 1700, 2300, 3100, 4300]) {
      await button(page, "Solve").click();
      await page.waitForTimeout(wait);
      found.push(
        await button(page, "Stop").evaluate(
          (stop) =>
            new Promise((done) => {
              const start = performance.now();
              const said = document.querySelector("[role=status]");
              new MutationObserver(
                () => said.textContent.includes("Stopped") && done(performance.now() - start),
              ).observe(said, { subtree: true, characterData: true, childList: true });
              stop.click();
            }),
        ),
      );
    }
    return found;
  });
  const worst = Math.max(...delays);
  target(
    "Stop answers within 100 ms",
    `median ${percentile(delays, 0.5).toFixed(0)} ms, worst of ${delays.length} ${worst.toFixed(0)} ms`,
    worst <= 100,
  );
}

async function starter(onFreshPage) {
  const [ms, score] = await onFreshPage("#/bots", async (page) => {
    const start = performance.now();
    await button(page, "Run bot").click();
    const points = await figure(page, "Your score").textContent();
    return [performance.now() - start, points];
  });
  target(
    "the starter bot's whole match takes under 2 s",
    `${ms.toFixed(0)} ms from the click, ${score} points`,
    ms < 2000,
  );
}

async function panning(onFreshPage) {
  const frames = await onFreshPage(
    `#/puzzle?view=search&board=${RANDOM_BOARD}&setup=astar/distance&step=5000&nodes=6000`,
    async (page) => {
      await button(page, "Show the whole tree").click();
      return page.locator("canvas").evaluate(async (canvas) => {
        const { x, y, width } = canvas.getBoundingClientRect();
        const times = [];
        let last = await new Promise(requestAnimationFrame);
        // From the whole tree down to single nodes and back, about a moving point.
        for (let frame = 0; frame < 240; frame++) {
          const deltaY = frame < 120 ? -35 : 35;
          canvas.dispatchEvent(
            new WheelEvent("wheel", {
              deltaY,
              clientX: x + width / 2 + 50 * Math.sin(frame / 9),
              clientY: y + 5,
              view: window,
            }),
          );
          const now = await new Promise(requestAnimationFrame);
          times.push(now - last);
          last = now;
        }
        return times;
      });
    },
  );
  const [median, slow] = [0.5, 0.95].map((share) => percentile(frames, share));
  target(
    "zooming a tree of 5,000 nodes keeps 30 frames a second",
    `frames: median ${median.toFixed(0)} ms, 95% within ${slow.toFixed(0)} ms`,
    slow < 34,
  );
}

/** Speaks to the page's own worker file, in comlink's wire format, so that it times the code that users run. */
async function solver(onFreshPage) {
  const file = readdirSync("dist/web/assets").find((name) => name.startsWith("main.worker"));
  const rows = [];
  for (const rule of ["knight", "classic"]) {
    const puzzle = { rule, goal: blankFirst(4) };
    const random = seeded(1);
    const inputs = Array.from({ length: 101 }, () => ({ puzzle, board: solvableBoard(puzzle.goal, random) }));
    const [first, ...times] = await onFreshPage("#/challenges", (page) =>
      page.evaluate(
        async ([path, all]) => {
          const worker = new Worker(path, { type: "module" });
          const found = [];
          for (const [id, input] of all.entries()) {
            const start = performance.now();
            const argumentList = [{ type: "RAW", value: { id, name: "solve", input, bots: {} } }];
            worker.postMessage({ id: `${id}`, type: "APPLY", path: ["run"], argumentList });
            await new Promise((done) => {
              worker.onmessage = ({ data }) => data.id && done();
            });
            found.push(performance.now() - start);
            // The first board asks for the tables. This lets them arrive.
            if (id === 0) await new Promise((done) => setTimeout(done, 1000));
          }
          return found;
        },
        [`assets/${file}`, inputs],
      ),
    );
    rows.push({ rule, first, median: percentile(times, 0.5), worst: Math.max(...times) });
  }
  table(
    "Solve on 100 seeded boards, in ms, after a first one that starts the worker and fetches the tables",
    rows.map(({ rule, ...times }) => ({
      rule,
      ...Object.fromEntries(Object.entries(times).map(([name, ms]) => [name, ms.toFixed(1)])),
    })),
  );
  const [median, worst] = ["median", "worst"].map((name) => Math.max(...rows.map((row) => row[name])));
  target("Solve answers in under 50 ms at the median", `${median.toFixed(1)} ms`, median < 50);
  target("and in under 500 ms at worst", `${worst.toFixed(0)} ms`, worst < 500);
}
