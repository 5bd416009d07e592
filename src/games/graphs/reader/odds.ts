// What a game tree says of chance: who moves on each level, and a chance node's odds.
import { listed } from "../../../common/words";
import { MOVERS, type Mover } from "../trees/tree";
import { quoted, rounded } from "../words";
import { refuse } from "./fault";
import type { Literal } from "./literal";
import { isNumber, readNumber } from "./text";

/** As in `max, chance, min`. */
export function readLevels(text: string, line: number): Mover[] {
  const words = text.toLowerCase().match(/[^\s,;"]+/g) ?? [""];
  return words.map(
    (word) =>
      MOVERS.find((mover) => mover === word) ??
      refuse(line, `the level ${quoted(word)} is none of ${listed(MOVERS)}. Write them as in "max, chance, min".`),
  );
}

/** The odds that stand before a list's items, as `0.25`, `1/4` or `25%`. */
export function readOdds({ items = [], line }: Literal): number[] {
  const odds = items.map(({ key, line: at }) =>
    key ? readChance(key) : refuse(at, "a child has no odds, though its sibling has. Give them to all, or to none."),
  );
  const total = odds.reduce((sum, each) => sum + each);
  if (Math.abs(total - 1) > 1e-9)
    refuse(line, `the odds of a chance node add up to ${rounded(total)}, and not to 1. A third is written 1/3.`);
  return odds;
}

function readChance({ text, line }: Literal): number {
  const [above, below = "1", more] = text.replace(/%$/, "/100").split(/ *\/ */);
  if (more !== undefined || !isNumber(above.trim()) || !isNumber(below))
    refuse(line, `${quoted(text)} is no probability. Odds are written as in [0.25: 4, 3/4: 8].`);
  const odds = readNumber(above.trim(), "probability", line) / readNumber(below, "probability", line);
  return odds >= 0 && odds <= 1 ? odds : refuse(line, `the probability ${quoted(text)} is not from 0 to 1.`);
}
