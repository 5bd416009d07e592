// The address lags behind the page, and an entry of the history cannot be written once it has been left. So the tab
// notes what each entry and each page had come to, and carries the notes across a reload.
import { makeDocument, parseDocument } from "../../common/stored/document";
import { RESUME_FORMAT } from "./formats/resume";
import type { Shell } from "./shell";
import { unlessBlocked } from "./storage";

const KEY = "plyground.resume";
/** Browsers keep no more entries than this. */
const MAX_ENTRIES = 100;

export interface LatestLinks {
  /** Latest links by the id of their entry, where the address is behind. The last is the newest. */
  readonly entries: Map<string, string>;
  /** Latest links by route. */
  readonly pages: Map<string, string>;
}

/** `beforeSaving` brings the notes up to date. */
export function createLatestLinks({ session, drafts, on }: Shell, beforeSaving: () => void): LatestLinks {
  const resumed = parseDocument(RESUME_FORMAT, unlessBlocked(() => session.get(KEY)) ?? "");
  const entries = new Map(resumed.ok ? resumed.value.entries : []);
  const pages = new Map(resumed.ok ? resumed.value.pages : []);
  if (resumed.ok) drafts.setState(resumed.value.drafts);

  // While the tab is in use the copy would go out of date, and after a crash it would undo later work.
  const discard = (): void => unlessBlocked(() => session.remove(KEY));
  discard();
  on("show", discard);
  on("hide", () => {
    beforeSaving();
    const whole = { entries: [...entries].slice(-MAX_ENTRIES), pages: [...pages], drafts: drafts.getState() };
    const current = { entries: whole.entries.slice(-1), pages: [] };
    // Where there is no room for all, what is on show matters most.
    for (const resume of [{ ...current, drafts: {} }, { ...whole, ...current }, whole])
      unlessBlocked(() => session.set(KEY, makeDocument(RESUME_FORMAT, resume)));
  });
  return { entries, pages };
}
