export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Words fit the device: a finger has no Enter key. */
export function byDevice(words: { touch: string; keys: string }): string {
  return matchMedia("(pointer: coarse)").matches ? words.touch : words.keys;
}
