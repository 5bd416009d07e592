import type { League } from "../../bots/league/league";
import type { Standing } from "../../bots/league/standings";
import { RULEBOOK } from "../../games/snake/world";

const WIDE = /[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}\p{Emoji_Presentation}ー]/gu;

interface Column {
  readonly title: string;
  readonly cells: readonly string[];
  readonly isText?: boolean;
}

/** The standings for a terminal. A column with nothing to say is left out. */
export function makeTable({ terms, entrants }: League, standings: readonly Standing[]): string {
  const canFill = terms.game === "snake" && RULEBOOK[terms.field.rules].isAlone;
  const figures = Object.keys(standings[0].figures).filter((key) => key !== "filled" || canFill);
  const budgetOf = ({ entrant, budgetUsed }: Standing): string =>
    entrants[entrant].kind !== "code" ? "" : budgetUsed < 0.01 ? "<1%" : `${Math.round(budgetUsed * 100)}%`;
  const columns: Column[] = [
    { title: "#", cells: standings.map(({ place }) => `${place}`) },
    { title: "name", cells: standings.map(({ name }) => name), isText: true },
    ...figures.map((key) => ({
      title: key.replace(/[A-Z]/, (capital) => ` ${capital.toLowerCase()}`),
      cells: numbers(standings.map((standing) => standing.figures[key])),
    })),
    { title: "budget", cells: standings.map(budgetOf) },
    { title: "fault", cells: standings.map(({ fault }) => fault ?? ""), isText: true },
  ];
  const padded = columns.filter(({ cells }) => cells.some(Boolean)).map(pad);
  return padded[0]
    .map(
      (_, row) =>
        `${padded
          .map((cells) => cells[row])
          .join("  ")
          .trimEnd()}\n`,
    )
    .join("");
}

function numbers(values: readonly (number | null)[]): string[] {
  const digits = values.every((value) => Number.isInteger(value ?? 0)) ? 0 : 1;
  const format = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return values.map((value) => value?.toLocaleString("en", format) ?? "");
}

function pad({ title, cells, isText }: Column): string[] {
  const widthOf = (text: string): number => [...text.replace(/\p{M}/gu, "").replace(WIDE, "  ")].length;
  const width = Math.max(...[title, ...cells].map(widthOf));
  return [title, ...cells].map((text) => {
    const space = " ".repeat(width - widthOf(text));
    return isText ? text + space : space + text;
  });
}
