/** The same for two values that hold the same, in whatever order their keys stand. */
export function keyOf(value: unknown): string {
  return JSON.stringify(value, (_, part) => {
    if (typeof part !== "object" || part === null || Array.isArray(part)) return part;
    // Their contents do not show in JSON, so all would pass for one value.
    if (part instanceof Set || part instanceof Map) throw new TypeError("A state must be JSON, with no Set or Map.");
    return Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}
