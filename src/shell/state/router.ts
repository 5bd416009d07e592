// Keeps the page on show and the tab's history in step, in both directions.
import { createStore, type StoreApi } from "zustand/vanilla";
import type { BotCode } from "../../games/bot";
import { type Fields, makeLink, splitHash } from "./formats/link";
import type { Lifetime, Page, Scope } from "./scope";
import type { Shell } from "./shell";
import { createTrail } from "./trail";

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

/** `always` is in every address that is written. */
export function createRouter<Made extends Page>(shell: Shell, load: Loader<Made>, always: Fields = {}): Router<Made> {
  type Visited = Lifetime & { readonly route: string; readonly page: Made };
  const { history, library, notices } = shell;
  const store = createStore<RouterState<Made>>(() => ({ route: "" }));
  const visited = new Map<string, Visited>();
  const trail = createTrail(shell, () => {
    for (const { page } of visited.values()) page.onHide?.();
    note();
  });
  let shown: Visited | undefined;
  let entry = { id: "", link: "" };
  /** While the address holds a link that did not open, for the user to mend: the link of what is on show instead. */
  let instead: string | undefined;
  /** It comes with the first page, as the home page has no use for it. */
  let guestbook: typeof import("./guests");
  let cancelWrite: (() => void) | undefined;

  const linkTo = (route: string, fields: Fields): string =>
    makeLink(route, guestbook.withBots(library.getState(), fields));
  const linkOf = ({ route, page }: Visited): string => linkTo(route, { ...page.fields(), ...always });

  function write(how: "push" | "replace" = "replace"): void {
    cancelWrite?.();
    cancelWrite = undefined;
    // If the entry is not as it was left, a navigation is under way, and it is no longer this page's.
    if (!shown || history.current().id !== entry.id) return;
    const link = linkOf(shown);
    if (link === (instead ?? entry.link)) return;
    const isNew = how === "push" || instead !== undefined;
    instead = undefined;
    entry = { id: isNew ? shell.freshId() : entry.id, link };
    trail.entries.delete(entry.id);
    history[isNew ? "push" : "replace"](entry);
  }

  function onChange(): void {
    cancelWrite ??= shell.clock.after(WRITE_EVERY_MS, () => {
      cancelWrite = undefined;
      if (!shown?.page.isRestless?.()) write();
    });
  }

  function inNewEntry(change: () => void): void {
    write();
    change();
    write("push");
  }

  function note(): void {
    if (!shown) return;
    const link = linkOf(shown);
    trail.pages.set(shown.route, link);
    trail.entries.delete(entry.id);
    if (instead === undefined) trail.entries.set(entry.id, link);
  }

  /** Says whether the link opened. */
  function open(visit: Visited, query: string, isReturn: boolean): boolean {
    const found = guestbook.guestsIn(query);
    // On a return, a bot that has been edited meanwhile is still the user's own.
    const guests = found.ok ? found.value.filter(([choice]) => !(isReturn && choice in library.getState())) : [];
    const bots = guests.map(([, code]) => code).filter((code) => !library.find(code));
    if (bots.length > 0) {
      const accept = (): void => {
        for (const code of bots) library.add(code);
        show(visit, query, isReturn);
      };
      store.setState({ offer: { bots, accept } });
      return false;
    }
    const opened = found.ok ? visit.page.open(guestbook.adopt(library, query, guests), isReturn) : found;
    if (!opened.ok) notices.notify({ topic: "link", text: `This link cannot be opened: ${opened.error}` });
    return opened.ok;
  }

  function show(visit: Visited, query: string, isReturn: boolean): void {
    store.setState({ offer: undefined });
    const hasOpened = visit.scope.together(() => {
      const isOpened = query !== "" && open(visit, query, isReturn);
      // A bare route, as in the header, shows the page as it was left.
      if (!isOpened && !visited.has(visit.route)) {
        const left = splitHash(trail.pages.get(visit.route) ?? "").query;
        if (!visit.page.open(left, true).ok) visit.page.open("", false);
      }
      visit.enter();
      return isOpened;
    });
    visited.set(visit.route, visit);
    shown = visit;
    instead = query !== "" && !hasOpened ? linkOf(visit) : undefined;
    write();
    store.setState({ route: visit.route, page: visit.page });
  }

  /** If the address is written while a reload is on its way, Chromium brings back the earlier one, and without its id. */
  function lostId(link: string): string | undefined {
    if (!history.isReloaded || entry.id !== "" || trail.entries.has(link)) return undefined;
    const [id, latest] = [...trail.entries].at(-1) ?? [];
    return latest && splitHash(latest).route === splitHash(link).route ? id : undefined;
  }

  function arrive(): void {
    const { link, id = lostId(link) } = history.current();
    if (id === entry.id) return;
    note();
    shown?.leave();
    shown = undefined;
    notices.dismiss("link");
    const later = trail.entries.get(id ?? link);
    trail.entries.delete(id ?? link);
    const arrived = { id: id ?? shell.freshId(), link: later ?? link };
    entry = arrived;
    history.replace(arrived);

    const { route, query: whole } = splitHash(arrived.link);
    const query = [...new URLSearchParams(whole).keys()].every((key) => key in always) ? "" : whole;
    const known = visited.get(route);
    if (known) {
      show(known, query, id !== undefined);
      return;
    }
    store.setState({ route }, true);
    const loading = load(route);
    if (!loading) return;
    Promise.all([loading, import("./scope"), import("./guests")])
      .then(([make, { createScope }, guests]) => {
        guestbook = guests;
        if (entry !== arrived) return;
        const lifetime = createScope(shell, { onChange, inNewEntry });
        show({ ...lifetime, route, page: make(lifetime.scope) }, query, id !== undefined);
      })
      .catch((loadFault) => entry.id === arrived.id && store.setState({ loadFault }));
  }

  shell.on("navigate", arrive);
  arrive();
  return {
    ...store,
    sharedLink: (more) =>
      shown ? linkTo(shown.route, { ...(shown.page.sharedFields ?? shown.page.fields)(), ...more }) : entry.link,
  };
}
