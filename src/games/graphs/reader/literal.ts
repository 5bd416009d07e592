// Python, JSON and JavaScript literals. A library's objects would put keys that are numbers out of their listed order,
// hide a key that is given twice, and know no lines.

import { figure } from "../../../common/words";
import { MAX_LEAVES, MAX_NESTING } from "../limits";
import { quoted } from "../words";
import { refuse } from "./fault";

export interface Literal {
  readonly line: number;
  /** Of a name or a number; empty for a list. */
  readonly text: string;
  /** Of a list, tuple, set or dictionary. */
  readonly items?: readonly Literal[];
  readonly isInSquareBrackets?: boolean;
  key?: Literal;
}

const TOKEN =
  /\n|[ \t,;]+|(?:#|\/\/).*|[[\](){}:=]|"(?:[^"\\\n]|\\.){0,999}"|'(?:[^'\\\n]|\\.){0,999}'|[“‘][^”’\n]{0,999}[”’]|[^\n[\](){}:=,;#]+/y;
const CLOSERS: Readonly<Record<string, string>> = { "[": "]", "(": ")", "{": "}" };
const MAX_ITEMS = 3 * MAX_LEAVES;

/** Reads from the bracket at `offset` to the one that closes it. */
export function readLiteral(
  text: string,
  offset: number,
  firstLine: number,
): { value: Literal; end: number; line: number } {
  let line = firstLine;
  let end = offset;
  let count = 0;

  function next(): string {
    for (;;) {
      TOKEN.lastIndex = end;
      const token = TOKEN.exec(text)?.[0] ?? "";
      end += token.length;
      if (token === "\n") line++;
      else if (!/^(?:[ \t,;#]|\/\/)/.test(token)) return token;
    }
  }

  function list(opener: string, depth: number): Literal {
    if (depth > MAX_NESTING) refuse(line, `the brackets nest more than ${MAX_NESTING} deep.`);
    const opened = line;
    const items: Literal[] = [];
    let key: Literal | undefined;
    for (let token = next(); token !== CLOSERS[opener]; token = next()) {
      if (token === "") refuse(opened, `this line's "${opener}" is never closed.`);
      if ("])}".includes(token)) refuse(line, `"${token}" does not close the "${opener}" of line ${opened}.`);
      if (++count > MAX_ITEMS) refuse(line, `the brackets hold more than ${figure(MAX_ITEMS)} items.`);
      if (token === ":" || token === "=") {
        key = key ? undefined : items.pop();
        if (!key || key.key) refuse(line, `a name or a comma is missing before "${token}".`);
      } else if (!(text[end] === "(" && /^[a-z_][\w.]*$/i.test(token))) {
        // The word that is passed over is a call, such as `set(` or `dict(`.
        const item: Literal = Object.hasOwn(CLOSERS, token)
          ? list(token, depth + 1)
          : { line, text: unquoted(token, line) };
        item.key = key;
        key = undefined;
        items.push(item);
      }
    }
    if (key) refuse(key.line, `${quoted(key.text)} has no value.`);
    return { line: opened, text: "", items, isInSquareBrackets: opener === "[" };
  }

  return { value: list(next(), 1), end, line };
}

function unquoted(token: string, line: number): string {
  if (!/^["'“‘]/.test(token)) return token.trim();
  if (token.length < 2 || !/["'”’]$/.test(token))
    refuse(line, `the quotation mark of ${quoted(token)} is never closed.`);
  return token
    .slice(1, -1)
    .replace(
      /\\u([\da-f]{4})|\\(["'\\/])/gi,
      (_, code, sign) => sign ?? String.fromCharCode(Number.parseInt(code, 16)),
    );
}

/** Without the brackets of a call around it, as in `np.array([…])`. */
export function unwrapped(literal: Literal): Literal {
  const [only, second] = literal.items ?? [];
  return only?.items && !only.key && !second ? only : literal;
}

export function textOf({ items, text, line }: Literal): string {
  return items ? refuse(line, "a list stands where one name or number belongs.") : text;
}
