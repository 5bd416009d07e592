import * as v from "valibot";
import type { Format } from "../../../bots/files/document";

/** The address lags a little behind the page. This holds both as the tab closes, so that a reload loses nothing. */
export const RESUME_FORMAT: Format<{ shown: string; latest: string }> = {
  name: "resume",
  version: 1,
  schema: v.object({ shown: v.string(), latest: v.string() }),
};
