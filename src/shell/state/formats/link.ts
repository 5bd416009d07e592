// The one codec for addresses: `#/puzzle?v=1&board=6,1,2,…&rule=knight`. Each page lists its own fields.
import * as v from "valibot";
import { fail, ok, type Result } from "../../../common/result";

const LINK_VERSION = 1;

/** A link with only this query shows the page as it was left, but in its main view. */
export const MAIN_VIEW = "main";

export type Fields = Readonly<Record<string, string | number | boolean | undefined>>;

export function splitHash(hash: string): { readonly route: string; readonly query: string } {
  const [, route, query = ""] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(hash) ?? [];
  return { route, query };
}

export function makeLink(route: string, fields: Fields): string {
  return `#/${route}?${makeQuery(fields)}`;
}

/** Fields that are empty or false are left out. */
export function makeQuery(fields: Fields): string {
  const parts = Object.entries({ v: LINK_VERSION, ...fields }).flatMap(([key, value]) =>
    value === undefined || (value as unknown) === false || (value as unknown) === "" ? [] : [`${key}=${encode(value)}`],
  );
  return parts.join("&");
}

function encode(value: string | number | boolean): string {
  return value === true ? "1" : encodeURIComponent(value).replace(/%2C|%3A|%2F/g, decodeURIComponent);
}

export function parseLink<Schema extends v.GenericSchema>(
  schema: Schema,
  query: string,
): Result<v.InferOutput<Schema>> {
  // `with` holds the code of users' bots, and `embed` asks for the stage alone. Neither is any one page's business.
  const { v: version = "1", with: _, embed: __, ...fields } = Object.fromEntries(new URLSearchParams(query));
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
