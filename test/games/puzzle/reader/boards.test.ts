import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { range } from "../../../../src/common/range";
import { makeBoard } from "../../../../src/games/puzzle/board";
import { MAX_INPUT_BYTES, parseBoard, readBoards } from "../../../../src/games/puzzle/reader/boards";

const BOARD = [3, 14, 1, 8, 12, 0, 6, 10, 2, 15, 9, 4, 7, 11, 13, 5];
const CLEAN = "3 14 1 8\n12 0 6 10\n2 15 9 4\n7 11 13 5\n";
const EIGHT = [2, 8, 3, 1, 6, 4, 7, 0, 5];

const rowsOf = (board) => {
  const size = Math.sqrt(board.length);
  return range(size).map((row) => board.slice(row * size, (row + 1) * size));
};
const grid = (board, writeRow, between = "\n") => rowsOf(board).map(writeRow).join(between);
const padded = (tile) => String(tile || "").padStart(2);
const fullWidth = (text) => text.replace(/[!-~]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0));
const hex = (board) => board.map((tile) => tile.toString(16));
const letters = (board, blank) => board.map((tile) => (tile ? String.fromCharCode(64 + tile) : blank));
const boardsIn = (text) => [...readBoards(text)].map((found) => found.value?.board ?? found.error);

const WRITERS = {
  "the wire format": makeBoard,
  "one line": (board) => board.join(" "),
  "commas and a last comma": (board) => `${board.join(", ")},`,
  dashes: (board) => board.join("-"),
  slashes: (board) => grid(board, (row) => row.join(" "), " / "),
  "rows between semicolons": (board) => `[${grid(board, (row) => row.join(" "), "; ")}]`,
  "one cell a line": (board) => board.join("\n"),
  JSON: (board) => JSON.stringify(rowsOf(board)),
  "indented JSON": (board) => JSON.stringify({ board: rowsOf(board) }, null, 2),
  "JSON strings": (board) =>
    `[\n${grid(board, (row) => JSON.stringify(row.map((tile) => String(tile || ""))), ",\n")}\n]`,
  "a NumPy array": (board) => `np.array([${grid(board, (row) => `[${row.join("., ")}.]`, ",\n  ")}])`,
  "NumPy's savetxt": (board) => makeBoard(board.map((tile) => tile.toExponential(18).replace("+", "+0"))),
  "a spreadsheet's exponents": (board) =>
    grid(board, (row) => row.map((tile) => tile.toExponential(2).toUpperCase()).join(",")),
  "a C array": (board) => `int board[] = {${board.join(", ")}}; // start`,
  "a spreadsheet with an empty cell": (board) => grid(board, (row) => row.map((tile) => tile || "").join(";"), "\r\n"),
  "tabs with an empty cell": (board) => grid(board, (row) => row.map((tile) => tile || "").join("\t")),
  "rows that end in a comma": (board) => grid(board, (row) => `${row.map((tile) => tile || "").join(",")},`),
  "aligned columns with a gap": (board) => grid(board, (row) => row.map(padded).join(" ")),
  "drawn borders": (board) => grid(board, (row) => `│ ${row.map(padded).join(" │ ")} │`, "\n├────┼────┤\n"),
  "a box for each tile": (board) => grid(board, (row) => row.map((tile) => `[${padded(tile)}]`).join("")),
  "a Markdown table": (board) => grid(board, (row) => `| ${row.join(" | ")} |`).replace("\n", "\n|:-:|---|\n"),
  "a quoted code block": (board) => `\`\`\`text\n${grid(board, (row) => `> ${row.join(" ")}`)}\n\`\`\``,
  "a title and empty lines": (board) => `Week 2, puzzle 7\n\n${grid(board, (row) => row.join(" "), "\n\n")}`,
  "its size on a line above": (board) => `${Math.sqrt(board.length)}\n${makeBoard(board)}`,
  "its size as a title": (board) => `${Math.sqrt(board.length)} x ${Math.sqrt(board.length)}\n${makeBoard(board)}`,
  "a table's row": (board) => `id,tiles,length\n12,${board.join(" ")},45`,
  "tiles counted from one": (board) => makeBoard(board.map((tile) => tile || board.length)),
  "leading zeros": (board) => makeBoard(board.map((tile) => String(tile).padStart(2, "0"))),
  "a web page's spaces": (board) => `\ufeff${grid(board, (row) => row.join("\u00a0\u200b"), "\u2028")}`,
  "a Japanese keyboard": (board) => `問題１\n${grid(board, (row) => fullWidth(row.join("、\u3000")))}`,
  "a Korean title and blank": (board) => `퍼즐 1:\n${makeBoard(board.map((tile) => tile || "빈칸"))}`,
  "packed digits": (board) => hex(board).join(""),
  "packed rows": (board) => grid(hex(board), (row) => row.join("").toUpperCase()),
  "packed rows between slashes": (board) => grid(hex(board), (row) => row.join(""), "/"),
  letters: (board) => letters(board, "#").join(""),
  "rows of letters": (board) => grid(letters(board, "#"), (row) => row.join("")),
  "small letters between spaces, below a title": (board) =>
    `Next\n${grid(letters(board, "_"), (row) => row.join(" ").toLowerCase())}`,
  "letters between commas and slashes": (board) => `easy: ${grid(letters(board, "0"), (row) => row.join(), "/")}`,
  "hexadecimal rows": (board) => makeBoard(hex(board)).toUpperCase(),
  "its rows and columns above": (board) => `${Math.sqrt(board.length)} ${Math.sqrt(board.length)}\n${makeBoard(board)}`,
  "remarks around it": (board) =>
    `Saved: 2024-01-15 10:30:15\nsize=4 seed=1 depth=22\nSheet 3, 17/05/2026\n${makeBoard(board)}Moves: 22`,
  "a spreadsheet's letters above": (board) => `A,B,C,D\n${grid(board, (row) => row.join())}`,
  "a commented board above": (board) => `#${range(9).join(" ")}\n${board.join(" ")}`,
  "a console's borders": (board) => grid(board, (row) => `ｳ${row.map(padded).join("ｳ")}ｳ`, "\nﾃﾄﾄﾅﾄﾄｴ\n"),
  "old line ends": (board) => `${makeBoard(board).replaceAll("\n", "\r")}\x1a`,
};

const anyBoard = fc.constantFrom(9, 16).chain((cells) => fc.shuffledSubarray(range(cells), { minLength: cells }));

describe("writing then reading gives the same boards", () => {
  test.each(Object.entries(WRITERS))("with %s", (_, write) => {
    fc.assert(
      fc.property(fc.array(anyBoard, { minLength: 1, maxLength: 3 }), (boards) => {
        expect(boardsIn(boards.map((board) => write(board)).join("\n"))).toEqual(boards);
      }),
      { seed: 1, numRuns: 40, examples: [[[range(16), range(9)]]] },
    );
  });
});

/** Each writes a list whose boards are labelled `easy 21`, `easy 22`…, or with the numbers alone. */
const lines =
  (write, head = () => []) =>
  (boards) =>
    [...head(boards), ...boards.map((board, at) => write(board, at + 21))].join("\n");
const records = (boards) =>
  boards.map((board, at) => ({ name: `easy ${at + 21}`, size: 4, tiles: rowsOf(board), depth: 22 }));
const LISTS = {
  numbers: lines((board, id) => `${id} ${board.join(" ")}`),
  "numbers with a stop": lines((board, id) => `${id}. ${board.join(", ")}`),
  hashes: lines((board, id) => `#${id} ${board.join(" ")}`),
  "names and dashes": lines((board, id) => `easy ${id} ${board.join("-")}`),
  "names and packed digits": lines((board, id) => `easy ${id}, ${hex(board).join("")}, 22`),
  "names and slashes": lines((board, id) => `easy ${id},${grid(board, (row) => row.join(" "), "/")},22`),
  "a count and names": lines(
    (board, id) => `easy ${id}: ${board.join(" ")}`,
    (boards) => [boards.length],
  ),
  "further columns": lines((board, id) => `${id} ${board.join(" ")} 45 13456782 solved`),
  titles: lines((board, id) => `easy ${id}:\n${makeBoard(board)}`),
  "a table with a grid in each cell": lines(
    (board, id) => `easy ${id},"${grid(board, (row) => row.join(" "), "\r\n")}",22`,
    () => ["name,board,moves"],
  ),
  "JSON with a comma after each last item": (boards) =>
    JSON.stringify(records(boards), null, 1).replace(/\n *[\]}]/g, ",$&"),
  "minified JSON with a comma after the last record": (boards) => JSON.stringify(records(boards)).replace(/\]$/, ",]"),
  "a table of cells": lines(
    (board, id) => `3;easy ${id};${board.map((tile) => tile || "").join(";")};5`,
    ([board]) => [`level;name;${board.map((_, cell) => `c${cell}`).join(";")};moves`],
  ),
  "a table of quoted boards": lines(
    (board, id) => `${id},"${board}",5`,
    () => ["id,board,moves"],
  ),
  "JSON lines": (boards) =>
    records(boards)
      .map((record) => JSON.stringify(record))
      .join("\r\n"),
  "minified JSON": (boards) => JSON.stringify(records(boards)),
  "indented JSON": (boards) => JSON.stringify({ version: 1, puzzles: records(boards) }, null, 2),
};

const anyList = fc
  .constantFrom(9, 16)
  .chain((cells) => fc.array(fc.shuffledSubarray(range(cells), { minLength: cells }), { minLength: 1, maxLength: 4 }));

test.each(Object.entries(LISTS))("a list with %s gives its boards and their labels", (_, write) => {
  fc.assert(
    fc.property(anyList, (boards) => {
      expect([...readBoards(write(boards))].map((found) => found.value ?? found.error)).toEqual(
        boards.map((board, at) => ({
          board,
          line: expect.any(Number),
          label: expect.stringMatching(`^(easy |#)?${at + 21}$`),
        })),
      );
    }),
    { seed: 1, numRuns: 30 },
  );
});

test("after one token is damaged, a list gives an error or as many boards", () => {
  const writers = [...Object.values(LISTS), ...Object.values(WRITERS).map((write) => lines(write))];
  const slip = fc.constantFrom("", "7", "77", "x", "z", "l5", "oops", "1.5", "-3", "4 4", "?");
  fc.assert(
    fc.property(anyList, fc.constantFrom(...writers), fc.nat(), slip, (boards, write, pick, typed) => {
      const text = write(boards);
      // The number of a hash is left alone, since without it the line is a comment.
      const tokens = [...text.matchAll(/(?<![#\d])\d\d?/g)];
      fc.pre(tokens.length > 0);
      const { index, 0: token } = tokens[pick % tokens.length];
      const damaged = text.slice(0, index) + typed + text.slice(index + token.length);
      const found = [...readBoards(damaged)];
      if (found.every(({ ok }) => ok)) expect(found, damaged).toHaveLength(boards.length);
    }),
    { seed: 1, numRuns: 4000 },
  );
});

test("a number that could be a tile is a label if the lines around it have theirs there", () => {
  expect(boardsIn(`5 ${BOARD.join(" ")}\n6 ${BOARD.join(" ")}`)).toEqual([BOARD, BOARD]);
  expect(boardsIn(`${BOARD.join(" ")} 45\n${BOARD.join(" ")} 3`)).toEqual([BOARD, BOARD]);
});

test("a table's cells go by the numbers in their names, and a long preface keeps the lines' count", () => {
  const text = `${"a word\n".repeat(2500)}c8,c0,c1,c2,c3,id,c4,c5,c6,c7\n5,2,8,3,1,9,6,4,7,0`;
  expect([...readBoards(text)]).toEqual([{ ok: true, value: { board: EIGHT, line: 2502, label: "9" } }]);
});

test("a cell of several lines keeps the lines' count, and a quote that is never closed takes no other row", () => {
  const text = `name,tiles\n"two\nlines",${BOARD.join(" ")}\n"open,${BOARD.join(" ")}\n"last",${EIGHT.join(" ")}`;
  expect([...readBoards(text)].map(({ value }) => value)).toMatchObject([
    { board: BOARD, line: 2, label: "two\nlines" },
    { board: BOARD, line: 4 },
    { board: EIGHT, line: 5, label: "last" },
  ]);
});

test.each(["sep=;", '"sep=,"', "\ufeffSEP=\t"])("Excel's line %j is no label", (first) => {
  expect([...readBoards(`${first}\n${CLEAN}`)]).toEqual([{ ok: true, value: { board: BOARD, line: 2 } }]);
});

test("records keep their order and their lines, whatever their keys", () => {
  const found = [...readBoards(`{"10": [${BOARD}],\n"2": "${EIGHT.join("")}",\n"2": [${BOARD}]}`)];
  expect(found.map(({ value }) => value)).toEqual([
    { board: BOARD, line: 1, label: "10" },
    { board: EIGHT, line: 2, label: "2" },
    { board: BOARD, line: 3, label: "2" },
  ]);
});

test.each(["_", "__", ".", "*", "-", "x", "X", "?", "-1", "□", "blank", "None", "null"])(
  "%s marks the blank",
  (mark) => {
    expect(parseBoard(makeBoard(BOARD.map((tile) => tile || mark))).value).toEqual(BOARD);
  },
);

test("a long list of boards in letters alone is not taken for prose", () => {
  expect(boardsIn(`${letters(BOARD, "X").join("")}\n`.repeat(30))).toEqual(Array(30).fill(BOARD));
});

test("a number before a board on one line is its label", () => {
  for (const label of ["41 ", "9 ", "2. ", "2) ", "Board 2: "])
    expect(parseBoard(label + BOARD.join(" ")).value).toEqual(BOARD);
});

test("thousands of boards may share one line of JSON", () => {
  const boards = range(2000).map((at) => (at % 2 ? BOARD : EIGHT));
  expect(boardsIn(JSON.stringify(boards))).toEqual(boards);
  expect(boardsIn(JSON.stringify(boards.map(rowsOf)))).toEqual(boards);
});

test.each([
  ["nothing", " \n", "no board was found"],
  ["a tile twice", CLEAN.replace("15", "14"), "line 3: tile 14 appears twice and 15 is missing"],
  ["two blanks", CLEAN.replace("15", "_"), "line 3: the blank appears twice and 15 is missing"],
  ["a tile too high", CLEAN.replace("15", "51"), "line 3: tile 51 is out of range"],
  ["a negative tile", CLEAN.replace("15", "-15"), 'line 3: "-15" is negative'],
  ["a fraction", CLEAN.replace("15", "1.5"), 'line 3: "1.5" is not a whole number'],
  ["a fraction with an exponent", CLEAN.replace("15", "1.5e+00"), 'line 3: "1.5e+00" is not a whole number'],
  ["a letter between digits", CLEAN.replace("10", "1e1"), '"1e1" is not a tile'],
  ["a letter for a digit", CLEAN.replace("15", "l5"), 'line 3: "l5" is not a tile'],
  ["a spreadsheet's error", "#REF!,8,3\n1,6,4\n7,0,5", 'line 1: "#REF!" is not a tile'],
  ["a word after a row", CLEAN.replace("9 4", "9 4 oops"), 'line 3: "oops" is not a tile'],
  ["a short first row", CLEAN.replace("14 ", ""), "line 1: this row has 3 numbers, not 4"],
  ["a long first row", CLEAN.replace("14 ", "1 4 "), "line 1: this row has 5 numbers, not 4"],
  ["a long second row", CLEAN.replace("12 ", "1 2 "), "line 2: this row has 5 numbers, not 4"],
  ["a long row of a 3×3 board", "2 8 3\n1 6 4 4\n7 0 5", "line 2: this row has 4 numbers, not 3"],
  ["a missing row", CLEAN.slice(0, -10), "line 3: the board ends after 3 rows of 4"],
  ["a missing row before the next board", `${CLEAN.slice(0, -10)}\n${CLEAN}`, "line 3: the board ends after 3 rows"],
  ["a short column", BOARD.slice(1).join("\n"), "line 1: a column of 15 numbers"],
  ["a 5×5 board", makeBoard(range(25)), "line 1: this is a board of 5×5"],
  ["a 5×5 board on one line", range(25).join(" "), "25 numbers, as a 5×5 board has"],
  ["a 9×9 board", makeBoard(range(81)), "line 1: this is a board of 9×9"],
  ["a 9×9 board with its blank last", `9\n${makeBoard([...range(81).slice(1), 0])}`, "line 2: this is a board of 9×9"],
  ["a 16×16 board", makeBoard(range(256)), "line 1: this is a board of 16×16"],
  ["a letter twice", "ABCDEFGHIJKL#MNN", "line 1: tile 14 appears twice and 15 is missing"],
  ["a letter too few", "ABCD\nEFG\nIJKL\n#MNO", "line 2: this row has 3 numbers, not 4"],
  ["a letter past the last", "ABCDEFGHIJKL#MNZ", 'line 1: "Z" is not a tile'],
  ["a 2×2 board", "1 2\n3 0", "a board of 2×2"],
  ["an 8×8 board below its size", `8 8\n${makeBoard(range(64))}`, "line 2: this is a board of 8×8"],
  ["a 2×4 board below its size", "2 4\n4 1 2 3\n5 0 6 7", "line 2: this is a board of 2×4"],
  ["a 4×3 board", "10 1 2\n3 4 5\n6 7 8\n0 9 11", "a board of 4×3"],
  ["a line that is cut short", range(12).join(" "), "line 1: this line has 12 numbers"],
  ["a named line that is cut short", `hard ${BOARD.slice(1).join(" ")}`, "line 1: this line has 15 numbers"],
  ["packed digits that lost their first zero", "12345678", "write 0 for it"],
  ["a wrong hexadecimal digit", "3e18c06a2g947bd5", 'line 1: "g" is not a tile'],
  ["a tile twice among further columns", `7,${BOARD.with(9, 14)},45,1200`, "tile 14 appears twice and 15 is missing"],
  ["a record without tiles", '[\n{"id": 1,\n "board": []}]', "line 3: this record has no tiles"],
  ["a table's row without tiles", "name,tiles,moves\neasy,oops,4", 'line 2: "oops" is not a tile'],
  ["damaged JSON", `{"id": 1, "board": [${BOARD.with(9, "l5")}], "depth": 22}`, 'line 1: "l5" is not a tile'],
  ["an extra number that could be either end", `5 ${BOARD.join(" ")}`, "could begin at number 1 or at number 2"],
  ["a second board", CLEAN + CLEAN, "line 5: a second board begins here"],
  ["a terminal's control codes", CLEAN.replace("15", "1\x1b5"), '"1?5" is not a tile'],
])("%s is refused with the line and the cause", (_, text, message) => {
  expect(parseBoard(text).error).toContain(message);
});

test.each([
  ["spaces", (row) => row.join(" ")],
  ["borders", (row) => `| ${row.join(" | ")} |`],
  ["rows that end in a comma", (row) => `${row.join(",")},`],
  ["lists", (row) => `[${row.join(", ")}],`],
])("a blank that is left out of %s is not guessed at", (_, writeRow) => {
  const text = grid(BOARD, (row) => writeRow(row.filter((tile) => tile !== 0)));
  expect(parseBoard(text).error).toBe(
    "line 2: this row has 3 numbers, not 4. If the blank belongs here, write 0 for it.",
  );
});

test("a comma at the end of a line of 15 numbers is not taken for the blank", () => {
  expect(parseBoard(`${range(16).slice(1).join(",")},`).error).toContain("write 0 for it");
});

test("a board that loses or gains one character is refused, or read as it was", () => {
  for (const name of [
    "the wire format",
    "one line",
    "JSON",
    "a Markdown table",
    "slashes",
    "commas and a last comma",
  ]) {
    const text = WRITERS[name](BOARD);
    const slips = range(text.length).flatMap((at) =>
      ["", ` ${text[at]}`, `,${text[at]}`, `1${text[at]}`].map(
        (typed) => text.slice(0, at) + typed + text.slice(at + 1),
      ),
    );
    expect(slips.filter((slip) => String(parseBoard(slip).value ?? BOARD) !== String(BOARD))).toEqual([]);
  }
});

test("no text makes the reader throw, or give anything but whole boards and a short message", () => {
  const token = fc.oneof(
    fc.nat(16).map(String),
    fc.constantFrom(..." \n\n\t,,;|/[]()_-.:#x"),
    fc.string({ unit: "binary", maxLength: 2 }),
  );
  const spliced = fc
    .tuple(anyBoard, fc.constantFrom(...Object.values(WRITERS)), fc.nat(60), fc.nat(9), token)
    .map(([board, write, at, lost, added]) => write(board).slice(0, at) + added + write(board).slice(at + lost));
  const soup = fc.array(token, { maxLength: 80, size: "max" }).map((tokens) => tokens.join(" "));
  fc.assert(
    fc.property(fc.oneof(soup, spliced), (text) => {
      for (const found of boardsIn(text)) {
        if (typeof found === "string") expect(found).toMatch(/^(line \d+: |no board).{10,200}$/);
        else expect([range(9), range(16)]).toContainEqual(found.toSorted((a, b) => a - b));
      }
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test.each([" ", "1 ", "[1,", "]", "a", "\ufdfa", "\u0301\u0316", "#"])("a line of 16 MiB of %j is refused", (unit) => {
  expect(parseBoard(unit.repeat(MAX_INPUT_BYTES / unit.length)).error).toMatch(/far too long|no board/);
});

test("text past 16 MiB is refused unread", () => {
  expect(parseBoard(CLEAN.padEnd(MAX_INPUT_BYTES + 1)).error).toContain("larger than 16 MiB");
});
