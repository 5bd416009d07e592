// A restless user, for any page: random actions, late replies, Backs, reloads and visits elsewhere.
import fc from "fast-check";
import { expect } from "vitest";
import { openTab } from "./tab";

/**
 * - `actions` take the page, a random number and the tab.
 * - `onShow` gives what a link must bring back.
 * - `work` gives what the user has made, as texts. Each must stay the start of one, or come back with Back.
 * - `check` asserts that every result describes the input on show.
 * - `calmMs` is how long the page takes to come to rest once its jobs have replied.
 */
export function restlessly({ route, query = "", actions, onShow, work, check, calmMs = 0, runs = 25, steps = 25 }) {
  async function keepsShown(tab, act) {
    await tab.wait(calmMs);
    const before = onShow(tab.page);
    await act();
    await tab.wait(calmMs);
    expect(onShow(tab.page)).toEqual(before);
  }

  const wander = {
    reply: (tab) => tab.reply(),
    wait: (tab, number) => tab.clock.pass(number % 700),
    settle: (tab) => tab.wait(500),
    back: (tab) => tab.back(),
    reload: (tab) => keepsShown(tab, tab.reload),
    leave: (tab, number) =>
      keepsShown(tab, async () => {
        await tab.go("#/");
        await tab.wait(1000);
        await (number % 2 ? tab.back() : tab.go(`#/${route}`));
      }),
  };

  const holds = (texts, earlier) => earlier.every((old) => old === "" || texts.some((text) => text.startsWith(old)));

  async function take(tab, name, number) {
    const before = work(tab.page);
    if (name in wander) await wander[name](tab, number);
    else await actions[name](tab.page, number, tab);
    if (tab.router.getState().route !== route) await tab.forward();
    check(tab.page, tab);
    if (["back", "reload", "leave"].includes(name) || holds(work(tab.page), before)) return;
    await tab.back();
    await tab.wait(calmMs);
    expect(holds(work(tab.page), before), `Back brings back ${before}, which ${name} replaced`).toBe(true);
    await tab.forward();
  }

  const step = fc.tuple(fc.constantFrom(...Object.keys(actions), ...Object.keys(wander)), fc.nat(10_000));
  return fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 8, maxLength: steps, size: "max" }), async (taken) => {
      const tab = await openTab(`#/${route}${query}`);
      for (const [name, number] of taken) await take(tab, name, number);
      await tab.wait(calmMs);
      const other = await openTab(tab.router.sharedLink());
      other.router.getState().offer?.accept();
      await other.wait(calmMs);
      expect(other.notices).toEqual([]);
      expect(onShow(other.page)).toEqual(onShow(tab.page));
      check(other.page, other);
    }),
    { seed: 1, numRuns: Number(process.env.RESTLESS_RUNS ?? runs) },
  );
}

export const pickFrom = (list, number) => list[number % list.length];
