import * as v from "valibot";

/** A list from outside. Its length is checked before any of its items. */
export function listOf<Input, Item>(
  item: v.GenericSchema<Input, Item>,
  most: number,
): v.GenericSchema<Input[], Item[]> {
  return v.pipe(
    v.custom<Input[]>((list) => !Array.isArray(list) || list.length <= most, tooMany(most)),
    v.array(item),
  );
}

/** The same for the entries of an object. */
export function recordOf<Value>(
  key: v.GenericSchema<string>,
  value: v.GenericSchema<unknown, Value>,
  most: number,
): v.GenericSchema<unknown, Record<string, Value>> {
  return v.pipe(
    v.custom<Record<string, unknown>>((record) => Object.keys(record ?? {}).length <= most, tooMany(most)),
    v.record(key, value),
  );
}

function tooMany(most: number): string {
  return `it has more items than the limit of ${most.toLocaleString("en")}`;
}

export const CountSchema: v.GenericSchema<number> = v.pipe(v.number(), v.integer(), v.minValue(0));
