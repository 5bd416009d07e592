// Keeps the page on show and the tab's history in step, in both directions.
import { createStore, type StoreApi } from "zustand/vanilla";
import type { BotCode } from "../../games/bot";
import { type Fields, MAIN_VIEW, makeLink, splitHash } from "./formats/link";
import { createLatestLinks } from "./latestLinks";
import { PASSING_TOPICS } from "./notices";
import type { HistoryEntry } from "./platform";
import type { Lifetime, Page, Scope } from "./scope";
import type { Shell } from "./shell";
import { throttle } from "./throttle";

/** Safari allows a hundred changes of address in thirty seconds. */
const WRITE_EVERY_MS = 350;

export interface RouterState<Made> {
  readonly route: string;
  /** None while the page's code is on its way, and for a route that has no page. */
  readonly page?: Made;
  readonly loadFault?: unknown;
  /** Code that a link brought, which waits for the user's word before it is saved or run. */
  readonly offer?: { readonly bots: readonly BotCode[]; accept(): void };
}

export interface Router<Made> extends StoreApi<RouterState<Made>> {
  /** A link to what is on show, with any further fields. */
  sharedLink(more?: Fields): string;
}

/** Gives the function that makes a route's page, or nothing if it has none. */
export type Loader<Made> = (route: string) => Promise<(scope: Scope) => Made> | undefined;

/** A page that this tab has shown. It keeps its state while another is on show. */
interface Visit<Made> extends Lifetime {
  readonly route: string;
  readonly page: Made;
  /** This module is fetched with the first page, as the home page has no use for it. */
  readonly linkedBots: typeof import("./linkedBots");
}

type Entry = Required<HistoryEntry>;

/** How the page on show stands to the current entry of the history. */
type Location<Made> =
  /** The tab has just opened. */
  | { readonly state: "starting"; readonly entry?: undefined; readonly visit?: undefined }
  /** The route has no page, or the page's code is on its way. */
  | { readonly state: "pageless"; readonly entry: Entry; readonly visit?: undefined }
  /** The address follows the page. */
  | { readonly state: "following"; readonly entry: Entry; readonly visit: Visit<Made> }
  /** The address keeps a link that did not open, for the user to mend, until the page moves on from `shownLink`. */
  | { readonly state: "refused"; readonly entry: Entry; readonly visit: Visit<Made>; readonly shownLink: string };

/** `always` is in every address that is written. */
export function createRouter<Made extends Page>(shell: Shell, load: Loader<Made>, always: Fields = {}): Router<Made> {
  const { history, library, notices } = shell;
  const store = createStore<RouterState<Made>>(() => ({ route: "" }));
  const visits = new Map<string, Visit<Made>>();
  const latest = createLatestLinks(shell, () => {
    for (const { page } of visits.values()) page.onHide?.();
    noteLatestLink();
  });
  const laterWrite = throttle(shell.clock, WRITE_EVERY_MS, () => here.visit?.page.isRestless?.() || write());
  let here: Location<Made> = { state: "starting" };
  /** The browser's entry as it was last seen, which is behind `here` while the browser refuses to write. */
  let seen = history.current();
  /** The browser refused a new entry, so the next write makes one. */
  let owesEntry = false;

  function linkTo({ route, linkedBots }: Visit<Made>, fields: Fields): string {
    return makeLink(route, linkedBots.withBots(library.getState(), fields));
  }

  function addressOf(visit: Visit<Made>): string {
    visit.page.save?.("address");
    return linkTo(visit, { ...visit.page.fields(), ...always });
  }

  function write(how: "push" | "replace" = "replace"): void {
    laterWrite.cancel();
    // If the entry is not as it was left, a navigation is under way, and it is no longer this page's.
    if (!here.visit || history.current().id !== seen.id) return;
    const link = addressOf(here.visit);
    if (link === (here.state === "refused" ? here.shownLink : here.entry.link)) return;
    const isNew = how === "push" || owesEntry || here.state === "refused";
    const entry = { id: isNew ? shell.freshId() : here.entry.id, link };
    const isWritten = history[isNew ? "push" : "replace"](entry);
    owesEntry = isNew && !isWritten;
    if (!isWritten) {
      laterWrite.request();
      return;
    }
    if (here.state === "refused") notices.dismiss("link");
    seen = entry;
    here = { state: "following", entry, visit: here.visit };
    latest.entries.delete(entry.id);
  }

  function dismissPassingNotices(): void {
    for (const topic of PASSING_TOPICS) notices.dismiss(topic);
  }

  function inNewEntry(change: () => void): void {
    write();
    dismissPassingNotices();
    change();
    write("push");
  }

  function noteLatestLink(): void {
    if (!here.visit) return;
    const link = addressOf(here.visit);
    latest.pages.set(here.visit.route, link);
    latest.entries.delete(here.entry.id);
    if (here.state === "following") latest.entries.set(here.entry.id, link);
  }

  /** Says whether the link opened. */
  function open(visit: Visit<Made>, query: string, isReturn: boolean): boolean {
    const found = visit.linkedBots.botsIn(query);
    // On a return, a bot that has been edited meanwhile is still the user's own.
    const linked = found.ok ? found.value.filter(([choice]) => !(isReturn && choice in library.getState())) : [];
    const bots = linked.map(([, code]) => code).filter((code) => !library.find(code));
    if (bots.length > 0) {
      const accept = (): void => {
        for (const code of bots) library.add(code);
        visit.leave();
        if (here.entry) show(here.entry, visit, query, isReturn);
      };
      store.setState({ offer: { bots, accept } });
      return false;
    }
    const opened = found.ok ? visit.page.open(visit.linkedBots.adopt(library, query, linked), isReturn) : found;
    if (!opened.ok) notices.notify({ topic: "link", text: `This link cannot be opened: ${opened.error}` });
    return opened.ok;
  }

  function show(entry: Entry, visit: Visit<Made>, asked: string, isReturn: boolean): void {
    const query = asked === MAIN_VIEW ? "" : asked;
    store.setState({ offer: undefined });
    const hasOpened = visit.scope.batch(() => {
      const isOpened = query !== "" && open(visit, query, isReturn);
      // A bare route, as in the header, shows the page as it was left.
      if (!isOpened && !visits.has(visit.route)) {
        const left = splitHash(latest.pages.get(visit.route) ?? "").query;
        if (!visit.page.open(left, true).ok) visit.page.open("", false);
      }
      if (asked === MAIN_VIEW) visit.page.showMainView?.();
      visit.enter();
      return isOpened;
    });
    visits.set(visit.route, visit);
    here =
      query === "" || hasOpened
        ? { state: "following", entry, visit }
        : { state: "refused", entry, visit, shownLink: addressOf(visit) };
    write();
    store.setState({ route: visit.route, page: visit.page });
  }

  /** If the address is written while a reload is on its way, Chromium brings back the earlier one, and without its id. */
  function lostId(link: string): string | undefined {
    if (!history.isReloaded || here.state !== "starting" || latest.entries.has(link)) return undefined;
    const [id, newest] = [...latest.entries].at(-1) ?? [];
    return newest && splitHash(newest).route === splitHash(link).route ? id : undefined;
  }

  function arrive(): void {
    const { link, id = lostId(link) } = history.current();
    if (here.entry && id === here.entry.id) return;
    noteLatestLink();
    here.visit?.leave();
    dismissPassingNotices();
    const entry = { id: id ?? shell.freshId(), link: latest.entries.get(id ?? link) ?? link };
    latest.entries.delete(id ?? link);
    here = { state: "pageless", entry };
    history.replace(entry);
    seen = history.current();
    owesEntry = false;

    const { route, query: whole } = splitHash(entry.link);
    const query = [...new URLSearchParams(whole).keys()].every((key) => key in always) ? "" : whole;
    const known = visits.get(route);
    if (known) show(entry, known, query, id !== undefined);
    else visitFirst(entry, route, (visit) => show(entry, visit, query, id !== undefined));
  }

  function visitFirst(entry: Entry, route: string, onLoaded: (visit: Visit<Made>) => void): void {
    store.setState({ route }, true);
    const loading = load(route);
    if (!loading) return;
    Promise.all([loading, import("./scope"), import("./linkedBots")])
      .then(([make, { createScope }, linkedBots]) => {
        if (here.entry !== entry) return;
        const lifetime = createScope(shell, { onChange: laterWrite.request, inNewEntry });
        onLoaded({ ...lifetime, route, linkedBots, page: make(lifetime.scope) });
      })
      .catch((loadFault) => here.entry?.id === entry.id && store.setState({ loadFault }));
  }

  shell.on("navigate", arrive);
  arrive();
  return {
    ...store,
    sharedLink(more) {
      if (!here.visit) return here.entry?.link ?? "";
      const { page } = here.visit;
      page.save?.("sharing");
      return linkTo(here.visit, { ...(page.sharedFields ?? page.fields)(), ...more });
    },
  };
}
