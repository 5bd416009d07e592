/** A cell that a spreadsheet would take for a formula gets an apostrophe, so that a bot's name stays text. */
export function makeCsv(rows: readonly (readonly (string | number)[])[]): string {
  // With a true minus sign, infinity is no formula and needs none.
  const guarded = (text: string): string => (text === "-∞" ? "−∞" : text.replace(/^(?=\s*[=+\-@]|[\t\r])/, "'"));
  const cell = (value: string | number): string =>
    typeof value === "number" ? `${value}` : `"${guarded(value).replaceAll('"', '""')}"`;
  return rows.map((row) => `${row.map(cell).join(",")}\r\n`).join("");
}
