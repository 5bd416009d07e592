import { makeTable } from "../../common/table";
import { figureColumns } from "../../league/columns";
import type { League } from "../../league/league";
import type { Standing } from "../../league/standings";

/** The standings for a terminal. A column with nothing to say is left out. */
export function standingsText(league: League, standings: readonly Standing[]): string {
  const columns = [
    { title: "#", cells: standings.map(({ place }) => `${place}`), isNumeric: true },
    { title: "name", cells: standings.map(({ name }) => name), isNumeric: false },
    ...figureColumns(league, standings).map((column) => ({ ...column, isNumeric: true })),
    { title: "fault", cells: standings.map(({ fault }) => fault ?? ""), isNumeric: false },
  ].filter(({ cells }) => cells.some(Boolean));
  const header = columns.map(({ title }) => title);
  const rows = standings.map((_, row) => columns.map(({ cells }) => cells[row]));
  return makeTable({ header, rows, isNumeric: columns.map(({ isNumeric }) => isNumeric) }, "text");
}
