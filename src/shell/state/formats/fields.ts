// The kinds of field that links are made of. A default is part of the format: a link that leaves a field out relies on it.
import * as v from "valibot";
import { MAX_SEED } from "../../../common/random";
import { fail, ok, type Result } from "../../../common/result";
import { unpack } from "../../../common/stored/packed";

/** A field read by one of the project's parsers. */
export function parsedBy<Value>(parse: (text: string) => Result<Value>): v.GenericSchema<string, Value> {
  return v.pipe(
    v.string(),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      const result = parse(dataset.value);
      if (result.ok) return result.value;
      addIssue({ message: result.error });
      return NEVER;
    }),
  );
}

export function numberField(least: number, most: number, isWhole = true): v.GenericSchema<string, number> {
  return parsedBy((text) =>
    (isWhole ? /^\d+$/ : /^(\d*\.)?\d+$/).test(text) && Number(text) >= least && Number(text) <= most
      ? ok(Number(text))
      : fail(`a ${isWhole ? "whole " : ""}number from ${least} to ${most} is needed.`),
  );
}

export function oneOf<const Name extends string>(names: readonly Name[]): v.GenericSchema<string, Name> {
  return v.picklist(names, `one of ${names.join(", ")} is needed.`);
}

export function packedField<Value>(schema: v.GenericSchema<unknown, Value>): v.GenericSchema<string, Value> {
  return parsedBy((text) => unpack(schema, text));
}

export function listField<Item>(
  item: v.GenericSchema<string, Item>,
  least: number,
  most: number,
): v.GenericSchema<string, Item[]> {
  const items = parsedBy((text) => {
    const parts = text === "" ? [] : text.split(",", most + 1);
    return parts.length >= least && parts.length <= most ? ok(parts) : fail(`${least} to ${most} items are needed.`);
  });
  return v.pipe(items, v.array(item));
}

export const flagField = v.optional(
  v.pipe(
    oneOf(["0", "1"]),
    v.transform((text) => text === "1"),
  ),
  "0",
);

export const seedField = v.optional(numberField(0, MAX_SEED));
export const stepField = v.optional(numberField(0, Number.MAX_SAFE_INTEGER));
export const paceField = v.optional(numberField(0.1, 1000, false), "1");
