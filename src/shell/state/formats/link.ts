// The one codec for addresses: `#/puzzle?v=1&board=6,1,2,…&rule=knight`. Each page lists its fields in `links.ts`.
import * as v from "valibot";
import { fail, ok, type Result } from "../../../games/result";

const LINK_VERSION = 1;

export type Fields = Readonly<Record<string, string | number | boolean | undefined>>;

export function splitHash(hash: string): { readonly route: string; readonly query: string } {
  const [, route, query = ""] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(hash) ?? [];
  return { route, query };
}

/** Fields that are empty or false are left out. */
export function makeLink(route: string, fields: Fields): string {
  const parts = Object.entries({ v: LINK_VERSION, ...fields }).flatMap(([key, value]) =>
    value === undefined || (value as unknown) === false || (value as unknown) === "" ? [] : [`${key}=${encode(value)}`],
  );
  return `#/${route}?${parts.join("&")}`;
}

function encode(value: string | number | boolean): string {
  return value === true ? "1" : encodeURIComponent(value).replace(/%2C|%3A|%2F/g, decodeURIComponent);
}

export function parseLink<Schema extends v.GenericSchema>(
  schema: Schema,
  query: string,
): Result<v.InferOutput<Schema>> {
  // `with` holds the code of users' bots, which address.ts deals with before any page sees the link.
  const { v: version = "1", with: _, ...fields } = Object.fromEntries(new URLSearchParams(query));
  if (Number(version) > LINK_VERSION)
    return fail(`it was made by a newer plyground (link version ${Number(version)}).`);
  if (version !== "1") return fail("its version, v, is not a known one.");
  const parsed = v.safeParse(schema, fields, { abortEarly: true });
  if (parsed.success) return ok(parsed.output);
  const [issue] = parsed.issues;
  const key = String(issue.path?.[0].key ?? "").slice(0, 30);
  if (issue.type === "strict_object" && issue.path?.length === 1)
    return fail(`"${key}" is not part of this page's links. Was it cut off or edited?`);
  return fail(`${key && `in "${key}", `}${issue.message}`);
}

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
    (isWhole ? /^\d+$/ : /^\d*\.?\d+$/).test(text) && Number(text) >= least && Number(text) <= most
      ? ok(Number(text))
      : fail(`a ${isWhole ? "whole " : ""}number from ${least} to ${most} is needed.`),
  );
}

export function oneOf<const Name extends string>(names: readonly Name[]): v.GenericSchema<string, Name> {
  return v.picklist(names, `one of ${names.join(", ")} is needed.`);
}

export const flagField = v.optional(
  v.pipe(
    oneOf(["0", "1"]),
    v.transform((text) => text === "1"),
  ),
  "0",
);
