// How a league of snakes is played, and what it records of each.
import type { Chosen, Setting, Terms } from "../../descriptor";
import { MAX_TICKS } from "../recording";
import { parseSize } from "../schema";
import type { Death } from "../tick";
import { type Field, RULEBOOK, SNAKE_RULES, type SnakeRules } from "../world";

export interface SnakeTerms extends Terms {
  readonly field: Field;
  readonly ticks: number;
}

export interface Life {
  /** A letter a tick: the first of a direction, `.` for none, or `x` for a forfeit. */
  readonly turns: string;
  readonly end: "alive" | "filled" | "dead" | "forfeit";
  /** 0 after a forfeit. */
  readonly length: number;
  /** Of its death. Results that were stored by the first release have none. */
  readonly cause?: Death["cause"];
}

export interface SnakePlay {
  /** By seat. */
  readonly lives: readonly Life[];
}

const DEFAULTS: Record<SnakeRules, { width: number; height: number; ticks: number }> = {
  battle: { width: 32, height: 20, ticks: 300 },
  solo: { width: 16, height: 16, ticks: MAX_TICKS },
};
const SIZES = ["10x10", "16x16", "30x30", "32x20", "48x28"];
/** With less room than this, luck decides who lives. */
const CELLS_PER_SNAKE = 16;

export const SETTINGS: readonly Setting[] = [
  {
    name: "rules",
    placeholder: "rules",
    help: "battle, all on one field, or solo, each alone (default: battle)",
    list: { label: "Rules", options: SNAKE_RULES.map((rules) => [rules, rules]) },
    faultIn: (text) =>
      SNAKE_RULES.includes(text as SnakeRules) ? undefined : `one of ${SNAKE_RULES.join(", ")} is needed.`,
  },
  {
    name: "size",
    placeholder: "WxH",
    help: "the field (default: 32x20, or 16x16 solo)",
    list: { label: "Size", options: SIZES.map((size) => [size, size.replace("x", "×")]) },
    follows: "rules",
    faultIn(text) {
      const size = parseSize(text);
      return size.ok ? undefined : size.error;
    },
  },
  {
    name: "ticks",
    placeholder: "n",
    help: `the longest game (default: 300, or ${MAX_TICKS} solo)`,
    faultIn: (text) =>
      /^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MAX_TICKS
        ? undefined
        : `give a whole number from 1 to ${MAX_TICKS}.`,
  },
];

export function termsOf(common: Terms, chosen: Chosen): SnakeTerms {
  const rules = (chosen.rules ?? "battle") as SnakeRules;
  const size = parseSize(chosen.size ?? "");
  const { width, height } = size.ok ? size.value : DEFAULTS[rules];
  return { ...common, field: { rules, width, height }, ticks: Number(chosen.ticks ?? DEFAULTS[rules].ticks) };
}

export function seatsOn({ rules, width, height }: Field): number {
  return Math.min(RULEBOOK[rules].mostSnakes, Math.max(2, Math.floor((width * height) / CELLS_PER_SNAKE)));
}
