// A table as LaTeX that needs no package, and fits the text of an `article`.

const SIGNS: Readonly<Record<string, string>> = {
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  // After the `\\` that ends a row, either would be read as its argument.
  "[": "{[}",
  "*": "{*}",
  "-": "$-$",
  "−": "$-$",
  "→": "$\\to$",
  "∞": "$\\infty$",
  α: "$\\alpha$",
  β: "$\\beta$",
};
/** A hyphen is a minus sign where it begins a number. */
const SPECIAL = /[\\~^<>|[*−→∞αβ#$%&_{}]|(?<=^|[ (])-(?=[\d∞])/g;

/** In points: the text of a 10 pt `article`, and the space on each side of a column, as usual and tightened. */
const [TEXT_WIDTH, USUAL_SPACE, TIGHT_SPACE] = [345, 6, 3];
/** The width of `\footnotesize` against the usual size. */
const SMALLER = 0.86;
const NARROWEST_WRAPPED = 50;

/** An estimate in points, on the wide side. */
function widthOf(cell: string): number {
  let width = 0;
  for (const letter of cell) width += /[ ilft.,()]/.test(letter) ? 3.6 : /[a-ln-vx-z\d]/.test(letter) ? 5.3 : 8.5;
  return width;
}

export function asLatex(lines: string[][], isNumeric: readonly boolean[]): string[] {
  const escaped = (cell: string): string => cell.replace(SPECIAL, (sign) => SIGNS[sign] ?? `\\${sign}`);
  const [header, ...rows] = lines.map((line) => `${line.map(escaped).join(" & ")} \\\\`);
  const tabular = (columns: readonly string[]): string[] => [
    `\\begin{tabular}{${columns.join("")}}`,
    ...["\\hline", header, "\\hline", ...rows, "\\hline"],
    "\\end{tabular}",
  ];
  const columns = isNumeric.map((right): string => (right ? "r" : "l"));
  // No cell of more letters fits on a line, and a frontier can have thousands.
  const widths = columns.map((_, at) =>
    lines.reduce((most, line) => Math.max(most, widthOf(line[at].slice(0, 100))), 0),
  );
  const total = (some: readonly number[], scale: number, space: number): number =>
    some.reduce((sum, width) => sum + width * scale, 2 * space * columns.length);
  // A table that begins a paragraph is indented by 15 points.
  if (total(widths, 1, USUAL_SPACE) + 15 <= TEXT_WIDTH) return tabular(columns);

  const others = Math.min(Math.ceil(total(widths.slice(0, -1), SMALLER, TIGHT_SPACE)), TEXT_WIDTH - NARROWEST_WRAPPED);
  const wraps = !isNumeric.at(-1) && total(widths, SMALLER, TIGHT_SPACE) > TEXT_WIDTH;
  return [
    `{\\footnotesize\\setlength{\\tabcolsep}{${TIGHT_SPACE}pt}\\noindent`,
    ...tabular(wraps ? columns.with(-1, `p{\\dimexpr\\linewidth-${others}pt\\relax}`) : columns),
    "\\par}",
  ];
}
