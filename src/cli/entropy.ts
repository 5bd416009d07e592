import { randomFillSync } from "node:crypto";

/** 128 bits, as `seeded` takes them. */
export function unguessableSeed(): number[] {
  return [...randomFillSync(new Uint32Array(4))];
}
