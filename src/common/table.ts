import widthOf from "string-width";
import { makeCsv } from "./csv";
import { asLatex } from "./latex";

type Cell = string | number;

export interface Table {
  readonly header: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
  /** Which columns are figures, and so stand to the right. By default, those that hold a number. */
  readonly isNumeric?: readonly boolean[];
}

export const TABLE_FORMATS = ["text", "csv", "markdown", "latex"] as const;
export type TableFormat = (typeof TABLE_FORMATS)[number];

export function makeTable(table: Table, format: TableFormat): string {
  if (format === "csv") return makeCsv([table.header, ...table.rows]);
  const isNumeric =
    table.isNumeric ?? table.header.map((_, column) => table.rows.some((row) => typeof row[column] === "number"));
  const lines = [table.header, ...table.rows].map((row) => row.map(String));
  return `${{ text: asText, markdown: asMarkdown, latex: asLatex }[format](lines, isNumeric).join("\n")}\n`;
}

function asText(lines: string[][], isNumeric: readonly boolean[]): string[] {
  // A last column of text needs no padding, and it can be a frontier of thousands of names, which is slow to measure.
  const isPadded = isNumeric.map((right, at) => right || at < isNumeric.length - 1);
  const widths = isPadded.map((padded, at) =>
    padded ? lines.reduce((most, line) => Math.max(most, widthOf(line[at])), 0) : 0,
  );
  const pad = (cell: string, at: number): string => {
    const padding = isPadded[at] ? " ".repeat(widths[at] - widthOf(cell)) : "";
    return isNumeric[at] ? padding + cell : cell + padding;
  };
  return lines.map((line) => line.map(pad).join("  ").trimEnd());
}

function asMarkdown(lines: string[][], isNumeric: readonly boolean[]): string[] {
  const row = (cells: string[]): string => `| ${cells.join(" | ")} |`;
  const [header, ...rows] = lines.map((line) => row(line.map((cell) => cell.replace(/[\\`*_[\]<>|&~$]/g, "\\$&"))));
  return [header, row(isNumeric.map((right) => (right ? "--:" : "---"))), ...rows];
}
