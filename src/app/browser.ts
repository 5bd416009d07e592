import { type KeyValueStore, memoryStore, type Platform, type Socket } from "../shell/state/platform";
import { unlessBlocked } from "../shell/state/storage";
import { connectToWorkers } from "../workers/connection";
import type { OnLoading } from "../workers/protocol";
import { hireReferee } from "../workers/referee";

const MOST_REFEREES = 8;

/** Even naming the storage throws where it is blocked. */
function storeOver(storage: () => Storage): KeyValueStore {
  return {
    keys: () => Object.keys(storage()),
    get: (key) => storage().getItem(key),
    set: (key, text) => storage().setItem(key, text),
    remove: (key) => storage().removeItem(key),
  };
}

function on(event: Parameters<Platform["on"]>[0], listener: () => void): void {
  const types = { navigate: ["popstate", "hashchange"], storage: ["storage"], hide: ["pagehide"], show: ["pageshow"] };
  for (const type of types[event]) addEventListener(type, listener);
  // A phone may throw a hidden tab away without a `pagehide`.
  document.addEventListener("visibilitychange", () => {
    if (event === (document.hidden ? "hide" : "show")) listener();
  });
}

/** A browser hides why a WebSocket was refused, so the same address is asked again by plain HTTP. */
async function refusalAt(address: string): Promise<string | undefined> {
  const response = await fetch(address, { method: "POST" }).catch(() => undefined);
  const isOurs =
    (response?.status === 403 || response?.status === 426) &&
    response.headers.get("content-type")?.startsWith("text/plain");
  return isOurs ? (await response?.text())?.slice(0, 500) : undefined;
}

function openSocket(path: string, onMessage: (text: string) => void, onClose: (refusal?: string) => void): Socket {
  const address = new URL(path, location.href).href;
  const socket = new WebSocket(address.replace(/^http/, "ws"));
  let wasOpen = false;
  socket.onmessage = ({ data }) => {
    wasOpen = true;
    onMessage(String(data));
  };
  socket.onclose = async () => {
    const refusal = wasOpen ? undefined : await refusalAt(address);
    if (socket.onclose) onClose(refusal);
  };
  return {
    send: (text) => socket.readyState === WebSocket.OPEN && socket.send(text),
    close() {
      socket.onmessage = socket.onclose = null;
      socket.close();
    },
  };
}

/** An embedded page neither reads nor writes what the visitor has saved, nor adds to the history of the site around it. */
export function browserPlatform(isEmbedded: boolean, onWorkerFault: () => void, onLoading: OnLoading): Platform {
  const write =
    (how: "pushState" | "replaceState"): Platform["history"]["push"] =>
    ({ id, link }) =>
      unlessBlocked(() => {
        history[how]({ id }, "", link || undefined);
        return true;
      }) ?? false;
  return {
    clock: {
      now: () => performance.now(),
      after(ms, act) {
        const timer = setTimeout(act, ms);
        return () => clearTimeout(timer);
      },
      today: () => new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10),
    },
    connect: connectToWorkers(onWorkerFault, onLoading),
    referees: { size: Math.min(navigator.hardwareConcurrency, MOST_REFEREES), hire: () => hireReferee(onLoading) },
    local: isEmbedded ? memoryStore() : storeOver(() => localStorage),
    session: isEmbedded ? memoryStore() : storeOver(() => sessionStorage),
    history: {
      isReloaded: (performance.getEntriesByType("navigation") as PerformanceNavigationTiming[])[0]?.type === "reload",
      current: () => ({ link: location.hash, id: history.state?.id }),
      push: write(isEmbedded ? "replaceState" : "pushState"),
      replace: write("replaceState"),
    },
    on,
    freshSeed: () => Math.floor(Math.random() * 1_000_000),
    freshId: () => Date.now().toString(36) + Math.random().toString(36).slice(2, 8),
    download(name, content, type = "text/plain") {
      const link = document.createElement("a");
      link.href = URL.createObjectURL(new Blob([content], { type }));
      link.download = name;
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
    },
    openSocket,
    isNarrow: () => Math.min(innerWidth, innerHeight) < 540,
  };
}
