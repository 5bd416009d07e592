import * as v from "valibot";
import type { Format } from "../../../common/stored/document";

const SettingsSchema = v.object({
  theme: v.optional(v.picklist(["system", "light", "dark"]), "system"),
  /** The name used in the snake arena. */
  name: v.optional(v.string(), ""),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

export const DEFAULT_SETTINGS: Settings = v.getDefaults(SettingsSchema);
export const SETTINGS_FORMAT: Format<Settings> = { name: "settings", version: 1, schema: SettingsSchema };
