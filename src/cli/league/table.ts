import { figureColumns } from "../../bots/league/columns";
import type { League } from "../../bots/league/league";
import type { Standing } from "../../bots/league/standings";

const WIDE = /[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}\p{Emoji_Presentation}ー]/gu;

interface Column {
  readonly title: string;
  readonly cells: readonly string[];
  readonly isText?: boolean;
}

/** The standings for a terminal. A column with nothing to say is left out. */
export function makeTable(league: League, standings: readonly Standing[]): string {
  const columns: Column[] = [
    { title: "#", cells: standings.map(({ place }) => `${place}`) },
    { title: "name", cells: standings.map(({ name }) => name), isText: true },
    ...figureColumns(league, standings),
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

function pad({ title, cells, isText }: Column): string[] {
  const widthOf = (text: string): number => [...text.replace(/\p{M}/gu, "").replace(WIDE, "  ")].length;
  const width = Math.max(...[title, ...cells].map(widthOf));
  return [title, ...cells].map((text) => {
    const space = " ".repeat(width - widthOf(text));
    return isText ? text + space : space + text;
  });
}
