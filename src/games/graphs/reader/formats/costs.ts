// Costs as an exercise sheet gives them: `c(S,A) = 2`, once or more on each line.
import { addEdge } from "../draft";
import type { Format } from "../format";
import { type Line, mostOf, unmask } from "../line";
import type { Sheet } from "../sheet";
import { refuseLine, withoutTitles } from "../strays";

const COST = /[a-z]{1,10} ?\(([^(),]{1,200}),([^(),]{1,200})\) ?[=:] ?(\S+?)(?:[\s,;]+(?=[a-z]{1,10} ?\()|\.?$)/iy;

export const costs: Format<Sheet> = {
  isMine: ({ lines }) => mostOf(lines, isCostFunction),
  read({ lines }, draft) {
    for (const line of withoutTitles(draft, lines, ({ text }) => !text.includes("="))) {
      for (let at = 0; at < line.text.length; at = COST.lastIndex) {
        COST.lastIndex = at;
        const [, from, to, cost] = COST.exec(line.text) ?? refuseLine(line, 'is not a cost such as "c(A,B) = 3".');
        addEdge(draft, "list", line.number, unmask(line, from), unmask(line, to), cost);
      }
    }
  },
};

export function isCostFunction({ text }: Line): boolean {
  return /^[a-z]{1,10} ?\([^(),]+,[^(),]+\) ?[=:]/i.test(text);
}
