// A browser tab in Node: the real router, shell and jobs, with a clock and workers that move only when told to.
import { interpreters } from "../../src/cli/interpreters";
import { NO_BOTS } from "../../src/games/bot";
import { gameNamed } from "../../src/games/table";
import { playFixture } from "../../src/league/play";
import { createSandbox } from "../../src/sandbox/sandbox";
import { memoryStore } from "../../src/shell/state/platform";
import { createRouter } from "../../src/shell/state/router";
import { createShell } from "../../src/shell/state/shell";
import { createRunner } from "../../src/workers/runner";

const STATES = import.meta.glob("../../src/pages/*/state.ts");

export function manualClock() {
  let now = 0;
  const timers = new Set();
  return {
    now: () => now,
    today: () => "2026-12-25",
    after(ms, act) {
      const timer = { at: now + Math.max(0, ms), act };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    pass(ms) {
      const end = now + ms;
      for (;;) {
        const [next] = [...timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
        if (!next) break;
        timers.delete(next);
        now = next.at;
        next.act();
      }
      now = end;
    },
  };
}

/** Workers whose replies wait in `queue`, so that a test decides how late they are. */
function lateWorkers(queue) {
  return (kind) => {
    let bots = null;
    const open = new Map();
    const runner = createRunner(
      async (request) =>
        (bots ??= kind === "sandbox" ? await createSandbox(request.bots, { pulse() {}, interpreters }) : NO_BOTS),
      ({ request, progress }) => open.get(request)?.onProgress(structuredClone(progress)),
    );
    const channel = {
      isOpen: true,
      run: (request, onProgress) =>
        new Promise((end) => {
          const job = { end, onProgress };
          open.set(request.id, job);
          const sent = structuredClone(request);
          queue.push(async () => {
            if (!open.has(request.id)) return;
            end(job.isStopped ? { kind: "stopped" } : structuredClone(await runner.run(sent)));
            open.delete(request.id);
          });
        }),
      stop(id) {
        if (open.has(id)) open.get(id).isStopped = true;
        runner.stop(id);
      },
      close() {
        channel.isOpen = false;
        for (const { end } of open.values()) end({ kind: "stopped" });
        open.clear();
      },
    };
    return channel;
  };
}

let counter = 0;
const turn = () => new Promise((resolve) => setImmediate(resolve));

/** `local` is the browser's storage, for a second tab. `platform` replaces any other part of the world. */
export async function openTab(link, { local = memoryStore(), ...platform } = {}) {
  const entries = [{ link }];
  const session = memoryStore();
  let at = 0;
  let seeds = 0;
  let listeners = {};
  let queue = [];
  let loading = null;

  const fire = (event) => {
    for (const listener of listeners[event]) listener();
  };

  async function start() {
    listeners = { navigate: [], storage: [], hide: [], show: [] };
    queue = [];
    tab.clock = manualClock();
    tab.shell = createShell({
      clock: tab.clock,
      connect: lateWorkers(queue),
      referees: {
        size: 2,
        hire: () => ({
          play: (task) =>
            new Promise((end) =>
              queue.push(async () =>
                end(await playFixture(gameNamed(task.terms.game), task, { pulse() {}, interpreters })),
              ),
            ),
          dismiss() {},
        }),
      },
      local,
      session,
      history: {
        current: () => entries[at],
        push: (entry) => entries.splice(++at, Infinity, entry),
        replace: (entry) => entries.splice(at, 1, entry),
      },
      on: (event, listener) => listeners[event].push(listener),
      freshSeed: () => 1000 + seeds++,
      freshId: () => (counter++).toString(36).padStart(8, "0"),
      download: (name, text) => tab.downloads.push({ name, text }),
      openSocket(_, say, drop) {
        const socket = { sent: [], say: (message) => say(JSON.stringify(message)), drop, isClosed: false };
        tab.socket = socket;
        return {
          send: (text) => socket.sent.push(JSON.parse(text)),
          close: () => Object.assign(socket, { isClosed: true }),
        };
      },
      isNarrow: () => false,
      ...platform,
    });
    // A page's state.ts exports one function whose name begins with `create`.
    tab.router = createRouter(tab.shell, (route) => {
      loading = STATES[`../../src/pages/${route}/state.ts`]?.().then(
        (module) => Object.entries(module).find(([name]) => name.startsWith("create"))[1],
      );
      return loading;
    });
    await arrive();
  }

  async function arrive() {
    await Promise.all([loading, import("../../src/shell/state/scope"), import("../../src/shell/state/linkedBots")]);
    do await turn();
    while (tab.router.getState().route && !tab.page && !tab.router.getState().loadFault);
    const { loadFault } = tab.router.getState();
    if (loadFault) throw loadFault;
  }

  async function move(to) {
    if (!entries[to]) return;
    at = to;
    fire("navigate");
    await arrive();
  }

  const tab = {
    local,
    downloads: [],
    get page() {
      return tab.router.getState().page;
    },
    get address() {
      return entries[at].link;
    },
    get notices() {
      return tab.shell.notices.getState();
    },
    /** Lets the oldest job reply. */
    async reply() {
      await queue.shift()?.();
      await turn();
    },
    /** Lets all jobs reply, and any that they lead to, while no time passes. */
    async settle() {
      do {
        await tab.reply();
        tab.clock.pass(0);
      } while (queue.length > 0);
    },
    /** Lets time pass, with prompt replies. */
    async wait(ms) {
      for (let left = ms; left > 0; left -= 50) {
        if (queue.length > 0) await tab.settle();
        tab.clock.pass(Math.min(50, left));
      }
      await tab.settle();
    },
    go(to) {
      entries.splice(at + 1, Infinity, { link: to });
      return move(at + 1);
    },
    back: () => move(at - 1),
    forward: () => move(at + 1),
    reload() {
      fire("hide");
      return start();
    },
  };
  await start();
  return tab;
}
