// As NetworkX's `write_edgelist` gives a graph: `A B {'weight': 3}`.
import { columnsOf } from "../cells";
import { addEdge } from "../draft";
import type { Format } from "../format";
import { type Line, mostOf } from "../line";
import { readLiteral, textOf } from "../literal";
import type { Sheet } from "../sheet";
import { checkLength, refuseLine, withoutTitles } from "../strays";
import { isNumber } from "../text";

const EXAMPLE = `is not two names and their attributes, as in "A B {'weight': 3}".`;

export const networkx: Format<Sheet> = {
  isMine: ({ lines }) => mostOf(lines, hasAttributes),
  read({ lines }, draft) {
    for (const line of withoutTitles(draft, lines, ({ text }) => !/[{}]/.test(text))) {
      checkLength(line);
      const { raw, number } = line;
      const [ends, from, , to] =
        /^\s*([^{]+?)([,;\t])([^{,;\t]+)\2(?=\{)/.exec(raw) ??
        /^\s*(\S+)( +)(\S+) +(?=\{)/.exec(raw) ??
        refuseLine(line, EXAMPLE);
      const { value, end } = readLiteral(raw, ends.length, number);
      const { items = [] } = value;
      if (items.some(({ key }) => !key) || /^[\s,;]*[^\s,;#]/.test(raw.slice(end))) refuseLine(line, EXAMPLE);
      const [, , named] = columnsOf(items.map(({ key }) => key?.text ?? ""));
      const cost = items[named] ?? (items.length === 1 && isNumber(items[0].text) ? items[0] : undefined);
      addEdge(draft, "list", number, from, to, cost && textOf(cost));
    }
  },
};

export function hasAttributes({ text }: Line): boolean {
  return text.endsWith("}") && /^[^\s:{][^:{]*[^\s:{>][\s,;]\{/.test(text);
}
