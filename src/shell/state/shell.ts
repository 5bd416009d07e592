import { createStore, type StoreApi } from "zustand/vanilla";
import { DEFAULT_SETTINGS, SETTINGS_FORMAT, type Settings } from "./formats/settings";
import { createLibrary, type Library } from "./library";
import { createNotices, type Notices } from "./notices";
import type { Platform } from "./platform";
import { createSaved, type Saved } from "./saved";
import { createStorage, type Storage } from "./storage";

/** What all pages of a tab share. */
export interface Shell extends Platform {
  readonly notices: Notices;
  readonly storage: Storage;
  readonly library: Library;
  readonly settings: Saved<Settings>;
  /** Text that belongs in no link, such as a half-typed board. It lasts as long as the tab, across reloads. */
  readonly drafts: StoreApi<Readonly<Record<string, string | undefined>>>;
}

export function createShell(platform: Platform): Shell {
  const notices = createNotices();
  const storage = createStorage(platform, notices);
  return {
    ...platform,
    notices,
    storage,
    library: createLibrary(platform, storage, notices),
    settings: createSaved(storage, SETTINGS_FORMAT, DEFAULT_SETTINGS),
    drafts: createStore(() => ({})),
  };
}
