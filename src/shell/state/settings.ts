import { create } from "zustand";
import { DEFAULT_SETTINGS, SETTINGS_FORMAT, type Settings } from "./formats/settings";
import { load, save } from "./storage";

const KEY = "plyground.settings";

export const useSettings = create<Settings>(() => load(KEY, SETTINGS_FORMAT) ?? DEFAULT_SETTINGS);

/** Where storage fails, a setting still holds until the tab closes. */
export function changeSettings(change: Partial<Settings>): void {
  useSettings.setState(change);
  save(KEY, SETTINGS_FORMAT, { ...(load(KEY, SETTINGS_FORMAT) ?? useSettings.getState()), ...change });
}
