// Keeps the open page's state and the address bar in step, in both directions.
import { create } from "zustand";
import type { BotCode } from "../../bots/bot";
import { makeDocument, parseDocument } from "../../bots/files/document";
import type { Result } from "../../games/result";
import { type Fields, makeLink, splitHash } from "./formats/link";
import { RESUME_FORMAT } from "./formats/resume";
import { adopt, guestsIn, strangersAmong, withBots } from "./guests";
import { dismiss, notify } from "./notices";

export interface LinkedPage {
  readonly route: string;
  /** A change in any of these may change the link. */
  readonly stores: readonly { subscribe(listener: () => void): () => void }[];
  /** Takes on a link's state whole, or changes nothing and says why. */
  open(query: string): Result<void>;
  fields(): Fields;
  /** When this changes, the address is a new entry for Back and Forward; other changes replace the current one. */
  scene(): string;
  /** True while the state changes too fast, and is too large, to be worth writing. */
  isRestless?(): boolean;
  /** The page is no longer on show. */
  leave(): void;
}

/** Safari allows a hundred changes of address in thirty seconds. */
const WRITE_EVERY_MS = 350;
const RESUME_KEY = "plyground.resume";

/** Code that a link brought, which waits for the user's word before it is saved or run. */
export const useOffer = create<{ readonly bots: readonly BotCode[]; accept?(): void }>(() => ({ bots: [] }));

const visited = new Set<LinkedPage>();

export function linkOf(page: LinkedPage): string {
  return makeLink(page.route, withBots(page.fields()));
}

/** Binds a page to the address until the returned function is called. */
export function bindAddress(page: LinkedPage): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let shown = location.hash;
  let written = "";
  let scene: string | undefined;

  function write(): void {
    clearTimeout(timer);
    timer = undefined;
    const link = linkOf(page);
    // If the address is not as it was left, a navigation is under way, and the entry is no longer this page's.
    if (location.hash !== shown || link === written) return;
    history[page.scene() === scene ? "replaceState" : "pushState"](null, "", link);
    shown = location.hash;
    written = link;
    scene = page.scene();
  }

  function schedule(): void {
    timer ??= setTimeout(() => {
      timer = undefined;
      if (page.scene() !== scene || !page.isRestless?.()) write();
    }, WRITE_EVERY_MS);
  }

  function openQuery(query: string): boolean {
    const guests = guestsIn(query);
    const strangers = guests.ok ? strangersAmong(guests.value) : [];
    if (guests.ok && strangers.length > 0) {
      useOffer.setState({
        bots: strangers,
        accept: () => read(adopt(query, guests.value).replace(/&?with=[^&]*/, "")),
      });
      return false;
    }
    const opened = guests.ok ? page.open(adopt(query, guests.value)) : guests;
    if (!opened.ok) notify({ topic: "link", text: `This link cannot be opened: ${opened.error}` });
    return opened.ok;
  }

  function read(query: string): void {
    dismiss("link");
    useOffer.setState({ bots: [] }, true);
    // A bare route, as in the header, shows the page as it was left.
    const hasOpened = query !== "" && openQuery(query);
    if (!hasOpened && !visited.has(page)) page.open("");
    visited.add(page);
    shown = location.hash;
    // A link that did not open stays in the address bar, and in the history, for the user to mend.
    const isRefused = query !== "" && !hasOpened;
    scene = isRefused ? undefined : page.scene();
    written = isRefused ? linkOf(page) : "";
    write();
  }

  function onNavigate(): void {
    const { route, query } = splitHash(location.hash);
    if (route === page.route && location.hash !== shown) read(query);
  }

  /** Following a link, or leaving a run that is too restless to be written, must leave an up-to-date entry behind. */
  function beforeAction({ target }: Event): void {
    if (page.isRestless?.() || (target instanceof Element && target.closest("a"))) write();
  }

  function onHide(): void {
    // With no scene, the address still holds a link that was refused, and a reload should try that again.
    if (scene === undefined) return;
    withSession((session) => session.setItem(RESUME_KEY, makeDocument(RESUME_FORMAT, { shown, latest: linkOf(page) })));
  }

  const listening = new AbortController();
  addEventListener("hashchange", onNavigate, listening);
  for (const type of ["click", "change"])
    addEventListener(type, beforeAction, { capture: true, signal: listening.signal });
  addEventListener("pagehide", onHide, listening);
  read(splitHash(takeResumed() ?? location.hash).query);
  const unsubscribes = page.stores.map((store) => store.subscribe(schedule));
  return () => {
    listening.abort();
    for (const unsubscribe of unsubscribes) unsubscribe();
    clearTimeout(timer);
    dismiss("link");
    useOffer.setState({ bots: [] }, true);
    page.leave();
  };
}

function takeResumed(): string | undefined {
  return withSession((session) => {
    const resume = parseDocument(RESUME_FORMAT, session.getItem(RESUME_KEY) ?? "");
    session.removeItem(RESUME_KEY);
    if (!resume.ok) return undefined;
    // A reload may use an address from just before the last one was written, so there the page alone must match.
    const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    const { shown, latest } = resume.value;
    const isReload = load?.type === "reload" && load.name === location.href;
    return shown === location.hash || (isReload && splitHash(latest).route === splitHash(location.hash).route)
      ? latest
      : undefined;
  });
}

/** Where the tab's storage is blocked, a reload falls back on the address alone. */
function withSession<Value>(act: (session: Storage) => Value): Value | undefined {
  try {
    return act(sessionStorage);
  } catch {
    return undefined;
  }
}
