import { expect, test } from "vitest";
import { makeTable } from "../../src/common/table";

test("a minus sign is one, and a hyphen in a name is not", () => {
  const table = { header: ["Node", "α", "Value", "Note"], rows: [["A-1", "-∞", -3, "returns -3"]] };
  expect(makeTable(table, "latex")).toContain("A-1 & $-$$\\infty$ & $-$3 & returns $-$3 \\\\");
  expect(makeTable(table, "csv")).toContain('"A-1","−∞",-3,');
});

test("a narrow table is a bare tabular, and a wide one is set smaller, with its last column in the room that is left", () => {
  const header = ["Algorithm", "Cost", "Cheapest", "Expanded", "Generated", "Stored", "Path"];
  const row = ["Iterative deepening", 5, "yes", 2, 5, 4, "Harbour → Market → Summit"];
  expect(makeTable({ header: header.slice(0, 3), rows: [row.slice(0, 3)] }, "latex")).toMatch(
    /^\\begin\{tabular\}\{lrl\}/,
  );
  const wide = makeTable({ header, rows: [row] }, "latex");
  expect(wide).toMatch(/^\{\\footnotesize.*\\par\}\n$/s);
  // TeX sets the first six columns and all the spaces between columns in 264 points.
  expect(Number(/p\{\\dimexpr\\linewidth-(\d+)pt/.exec(wide)[1])).toBeGreaterThanOrEqual(264);
});
