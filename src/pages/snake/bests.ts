import * as v from "valibot";
import type { Format } from "../../common/stored/document";
import type { Field } from "../../games/snake/world";

export interface Bests {
  /** The user's longest snake, by `fieldKey`. */
  readonly lengths: Readonly<Record<string, number | undefined>>;
}

export const BESTS_FORMAT: Format<Bests> = {
  name: "bests",
  version: 1,
  schema: v.object({ lengths: v.record(v.string(), v.pipe(v.number(), v.integer(), v.minValue(1))) }),
};

export function fieldKey({ rules, width, height }: Field): string {
  return `${rules} ${width}x${height}`;
}
