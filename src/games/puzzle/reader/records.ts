// Cuts a text into passages: its lines, or in JSON and below a table's header, the fields that hold boards.
import { type DSV, dsvFormat } from "d3-dsv";

export interface Passage {
  readonly text: string;
  readonly line: number;
  /** Of a field: its record's name, and whether its key leaves no doubt that it is meant as a board. */
  readonly field?: { readonly label: string; readonly isBoard: boolean };
}

interface Table {
  readonly keys: readonly string[];
  readonly format: DSV;
}

type Field = readonly [key: string, value: unknown, line: number];

const BOARD_KEY = /^(?:(?:board|tiles|state|puzzle|grid|start|initial)[ _]?){1,2}$/i;
const LABEL_KEY = /^(?:id|no\.?|#|name|label|title|)$/i;
const OTHER_KEY = /moves|solution|path|steps|nodes|time|seed/i;
/** Lines of letters alone that are not tiles. Only the first and the last of a run can matter to a board. */
const PROSE = /(?:(?![a-oxA-OX ]{3,40}\n)\p{L}[\p{L} ]{0,200}\n(?=\p{L}[\p{L} ]{0,200}\n)){9,999}/uy;
const JSON_RECORD = /[ \t\ufeff]*[[{][[{\s]{0,200}(?<=\{\s*)"/y;
const JSON_TOKEN = /"(?:[^"\\\n]|\\.){0,4096}"( ?:)?|[^"[\]{}\n]+|./sy;
/** People leave one after the last item. Only in `8,]` might it stand for the blank. */
const SPARE_COMMA = /(?!\d, *\]).,\s*[\]}]/sy;
/** A table's row whose quoted cells may hold line breaks. */
const QUOTED_ROW = /^(?:[^"\n]|(?<![^,;\t])"(?:[^"]|"")*"(?![^,;\t\n]))*(?![^\n])/;
/** Excel's note of a file's separator. */
const SEPARATOR_LINE = /^\W{0,2}sep=.\W{0,20}$/i;

export function* passagesOf(source: string): Generator<Passage> {
  const text = source.replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n");
  let table: Table | undefined;
  for (let at = 0, line = 1, triedUntil = 0; at < text.length; ) {
    JSON_RECORD.lastIndex = at;
    if (at >= triedUntil && JSON_RECORD.test(text)) {
      const { value, end, lastLine } = jsonAt(text, at, line);
      triedUntil = end;
      if (value) yield* passagesIn(value, line, "");
      if (value) [at, line] = [end, lastLine];
      continue;
    }
    const raw = rowAt(text, at, table);
    const header = headerIn(raw);
    const values = table && raw.length < 4096 ? (table.format.parseRows(raw)[0] ?? []) : [];
    if (header) table = header;
    else if (values.length === table?.keys.length && /\d/.test(raw)) {
      yield* boardsOf(
        table.keys.map((key, column) => [key, values[column].trim(), line]),
        "",
      );
    } else if (raw !== "" && !SEPARATOR_LINE.test(raw)) yield { text: raw, line };
    PROSE.lastIndex = at;
    const skipped = PROSE.exec(text)?.[0] ?? "";
    at += Math.max(raw.length + 1, skipped.length);
    line += skipped.split("\n").length - 1 || raw.split("\n").length;
  }
}

/** A line, or all the lines of a table's row. */
function rowAt(text: string, at: number, table?: Table): string {
  const line = text.slice(at, (text.indexOf("\n", at) + 1 || text.length + 1) - 1);
  if (!table || line.split('"').length % 2 === 1) return line;
  const row = QUOTED_ROW.exec(text.slice(at, at + 4096))?.[0] ?? "";
  return row.length < 4096 && /\d/.test(row) && table.format.parseRows(row)[0].length === table.keys.length
    ? row
    : line;
}

function headerIn(line: string): Table | undefined {
  const separator = line.length > 6 && line.length < 4096 && /([,;\t])[ "]*\p{L}/u.exec(line)?.[1];
  if (!separator) return undefined;
  const format = dsvFormat(separator);
  const keys = format.parseRows(line.trim())[0].map((key) => key.trim());
  const namesBoard = keys.some((key) => BOARD_KEY.test(key)) || cellKeys(keys).length > 0;
  return namesBoard && keys.every((key) => LABEL_KEY.test(key) || /^\p{L}(?:\D*|[\w]*)$/u.test(key))
    ? { keys, format }
    : undefined;
}

/** Each key is marked with its place, which also keeps those in order that are numbers or come twice. */
function jsonAt(text: string, start: number, firstLine: number): { value?: unknown; end: number; lastLine: number } {
  let [json, end, lastLine, depth, deepest] = ["", start, firstLine, 0, 0];
  while (end < text.length && (depth > 0 || deepest === 0)) {
    JSON_TOKEN.lastIndex = end;
    const [token, isKey] = JSON_TOKEN.exec(text) as RegExpExecArray;
    const comma = token[0] === '"' ? -1 : token.lastIndexOf(",");
    SPARE_COMMA.lastIndex = end + comma - 1;
    if (isKey) json += `"${lastLine} ${end} ${token.slice(1)}`;
    else json += comma >= 0 && SPARE_COMMA.test(text) ? token.slice(0, comma) : token;
    end += token.length;
    depth += Number("[{".includes(token)) - Number("]}".includes(token));
    deepest = Math.max(deepest, depth);
    if (token === "\n") lastLine++;
  }
  try {
    return { value: deepest < 20 && JSON.parse(json.trim()), end, lastLine };
  } catch {
    // Its lines are then read like any others, which finds the damaged tile.
    return { end, lastLine };
  }
}

function* passagesIn(value: unknown, line: number, label: string, isBoard = false): Generator<Passage> {
  const text = typeof value === "string" ? value.replaceAll("\n", "/") : JSON.stringify(value);
  if (typeof value === "string" || !text.includes('":')) yield { text, line, field: { label, isBoard } };
  else if (Array.isArray(value)) for (const item of value) yield* passagesIn(item, line, label);
  else {
    const entries = Object.entries(value as object);
    yield* boardsOf(
      entries.map(([key, item]) => [key.replace(/^\d+ \d+ /, ""), item, Number.parseInt(key, 10)]),
      label,
    );
  }
}

function* boardsOf(fields: readonly Field[], outer: string): Generator<Passage> {
  const label = String(fields.find(([key, value]) => LABEL_KEY.test(key) && typeof value !== "object")?.[1] ?? outer);
  const cells = cellKeys(fields.map(([key]) => key)).map((column) => fields[column]);
  if (cells.length > 0)
    return yield* passagesIn(
      cells.map(([, tile]) => (tile === "" ? "_" : `${tile}`)),
      cells[0][2],
      label,
      true,
    );
  const named = fields.filter(([key]) => BOARD_KEY.test(key));
  const likely = fields.filter(([key, value]) => {
    const isAside =
      !BOARD_KEY.test(key) && (OTHER_KEY.test(key) || LABEL_KEY.test(key) || /^\d*\.\d+$/.test(`${value}`));
    return !isAside && /^(?:\D*\d){7}/.test(JSON.stringify(value));
  });
  for (const [key, value, line] of likely.length > 0 ? likely : named) {
    const isNamed = BOARD_KEY.test(key);
    yield* passagesIn(value, line, isNamed || likely.length < 2 ? label : `${label} ${key}`.trim(), isNamed);
  }
}

/** The columns whose names differ only in their numbers, such as `c0` to `c15`, in the order of those. */
function cellKeys(keys: readonly string[]): number[] {
  const stems = keys.length > 8 && keys.length < 64 ? keys.map((key) => key.replace(/\d+/g, "0")) : [];
  const stem = stems.toSorted().find((one, at, all) => /^(?:\p{L}{1,4}_?0_?){1,2}$/u.test(one) && all[at + 8] === one);
  const place = (column: number): number => Number(keys[column].replace(/\D/g, ""));
  return stems.flatMap((one, column) => (one === stem ? [column] : [])).sort((a, b) => place(a) - place(b));
}
