export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export function isCoarse(): boolean {
  return matchMedia("(pointer: coarse)").matches;
}

/** Words fit the device: a finger has no Enter key. */
export function byDevice(words: { touch: string; keys: string }): string {
  return isCoarse() ? words.touch : words.keys;
}
