// What every benchmark prints: tables of figures, and a line for each target.

export function table(title, rows) {
  const columns = Object.keys(rows[0]);
  const lines = [columns, ...rows.map((row) => columns.map((column) => String(row[column] ?? "")))];
  const widths = columns.map((_, at) => Math.max(...lines.map((line) => line[at].length)));
  console.log(`\n${title}`);
  for (const line of lines) console.log(`  ${line.map((cell, at) => cell.padEnd(widths[at])).join("  ")}`.trimEnd());
}

/** A missed target is printed with its figure, and makes the whole run exit 1. */
export function target(claim, figure, isMet) {
  console.log(`  ${isMet ? "met   " : "MISSED"}  ${claim}: ${figure}`);
  if (!isMet) process.exitCode = 1;
}

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}
