import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseMaze } from "../../../src/games/mazes/reader/maze";
import { parseScenario } from "../../../src/games/mazes/reader/scenario";
import { makeMaze } from "../../../src/games/mazes/writer";
import { anyMaze, drawn } from "./cases";

const ROWS = ["#####", "#S# #", "#  G#", "#####"];
const CLEAN = ROWS.join("\n");
const MAZE = { width: 5, height: 4, cells: Uint8Array.from("00000010100111000000", Number) };
const BITS = ROWS.map((row) => [...row].map((mark) => Number(mark === "#")));
const MAP = "type octile\nheight 4\nwidth 5\nmap\n@@@@@\n@.T.@\nOGS.W\n@@@@@\n";
const each = (change, joint = "\n") => ROWS.map(change).join(joint);

test.each(
  Object.entries({
    "as it is": CLEAN,
    "from Windows": `\ufeff${ROWS.join("\r\n")}\r\n\r\n`,
    "in small letters": CLEAN.toLowerCase(),
    "with S and E": CLEAN.replace("G", "E"),
    "with A and B": CLEAN.replace("S", "A").replace("G", "B"),
    "with dots": CLEAN.replaceAll(" ", "."),
    "as Pac-Man's": CLEAN.replaceAll("#", "%").replace("S", "P").replace("G", ".").replace("  ", "Go"),
    "under a title": `# Maze 1\n\n${CLEAN}\n\nFind the way.`,
    "under its size": `4 5\n${CLEAN}`,
    "in a fence": `\`\`\`\n${CLEAN}\n\`\`\``,
    "in a long string": `maze = """\n${CLEAN}\n"""`,
    indented: each((row) => `    ${row}`),
    "indented by a tab": each((row) => `\t${row}`),
    "with spaces after some rows": each((row, at) => row + " ".repeat(at)),
    "with a space after each": each((row) => `${row} `),
    "double-spaced": ROWS.join("\n\n"),
    "with an empty row": CLEAN.replace("\n", "\n\n"),
    "with spaces that do not break": CLEAN.replaceAll(" ", "\u00a0"),
    "spaced out": each((row) => [...row.replaceAll(" ", ".")].join(" ")),
    "from a spreadsheet": `${each((row) => [...row].join(";").replaceAll(" ", ""))}\n;;;;`,
    "with tabs": each((row) => [...row].join("\t")),
    "as a list of strings": `maze = [  # the first\n${each((row) => `  "${row}",`)}\n]\nprint(maze[0])`,
    "as a list of lists": JSON.stringify(ROWS.map((row) => [...row])),
  }),
)("a text maze reads the same %s", (_, text) => {
  expect(parseMaze(text)).toMatchObject({ value: { maze: MAZE, start: 6, goals: [13], moves: 4 } });
});

test.each([
  ...["", " ", ",", ", ", "\t"].map((joint) => BITS.map((row) => row.join(joint)).join("\n")),
  `4 5\n${BITS.map((row) => row.join(" ")).join("\n")}`,
  JSON.stringify(BITS),
  JSON.stringify(BITS, null, 2),
  `# 0 is open\ngrid = np.array([\n${BITS.map((row) => `  [${row.join(", ")}],  # a row`).join("\n")}\n])`,
  `int maze[4][5] = {${BITS.map((row) => `{${row}}`)}};`,
])("rows of 0 and 1 read as %j, and a note says which is a wall", (text) => {
  expect(parseMaze(text)).toMatchObject({ value: { maze: MAZE, summary: expect.stringContaining("1 is a wall") } });
});

test.each([
  MAP,
  MAP.toUpperCase().replaceAll("\n", " \r\n\r\n"),
  MAP.replace("height 4\nwidth 5", "width 5\nheight 4"),
])("a Moving AI map has eight moves and no ends", (text) => {
  expect(parseMaze(text).value).toEqual({ maze: MAZE, moves: 8, summary: "Read as a Moving AI map of 5 × 4 cells." });
});

test("spaces at an open side are ground", () => {
  expect(drawn("    / S# /  G /    ").maze).toMatchObject({ width: 4, height: 4 });
});

test("beside a P, each dot is a goal", () => {
  expect(drawn("%%%%%/%.P.%/%%%%%").ends).toEqual({ start: 7, goals: [6, 8] });
});

test("a maze reads back as it was written", () => {
  fc.assert(
    fc.property(anyMaze(9), ({ maze, ends: { start, goals } }) => {
      const ends = { start, goals: goals.slice(0, 1) };
      fc.pre(start !== goals[0]);
      expect(drawn(makeMaze(maze, ends))).toEqual({ maze, ends });
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each(
  [
    ["", "the text holds no maze"],
    ["#####/#S G##/#####", "line 2: the row is 6 wide, and the one on line 1 is 5."],
    ["#####/#S G/#####", "line 2: the row is 4 wide, and the one on line 1 is 5. If it ends in open ground"],
    ["S #//  G", "line 2: the row is 0 wide"],
    ["##x##/#S G#/#####", 'line 1: the cell 2,0 is "x".'],
    ["#####/#S\x1bG#/#####", "line 2: the cell 2,1 is U+001B."],
    ["S.G/..s", "line 2: the maze has two starts: S at 0,0 and S at 2,1."],
    ["S.G/..E", "line 2: the goal is marked in two ways: G at 2,0 and E at 2,1."],
    ["A.#/..G", "line 2: G at 2,1 does not go with A."],
    ["0 1 0/0 2 0", 'line 2: the cell 1,1 is "2".'],
    ["[[0, 1],/[0, 10]]", "line 2: a cell is one character"],
    ["[[0, 1],/[0, 1, 1],/[0, 0]]", "line 2: the row is 3 wide"],
    ["[[0, 1],/[0, 1]", "line 2: the list of rows is not closed."],
    [MAP.replace("@.T.@", "@.T."), "line 6: the row is 4 wide, and the heading says 5."],
    [MAP.replace("height 4", "height 5"), "line 2: the heading says 5 rows, and the map has 4."],
    [MAP.replace("width 5", "width five"), 'line 3: the width "five" is not a whole number'],
    [MAP.replace("width 5", "width 5001"), "line 3: the maze is 5001 wide and 4 high. A maze has at most 5000 rows"],
    [MAP.replace("map\n", ""), 'the line "map", which ends the heading, is missing.'],
    [`P${".".repeat(1001)}`, "line 1: a maze has at most 1000 goals."],
    ["#".repeat(5001), "the maze is 5001 wide"],
    ["[ #".repeat(1e6), "line 1: the line has more than 40000 characters."],
    ["#/".repeat(1e6), "the text has more than 20000 lines"],
  ].map(([text, error]) => [error, text]),
)("refused: %s", (error, text) => {
  expect(parseMaze(text.replaceAll("/", "\n")).error).toContain(error);
});

describe("a scenario", () => {
  const query = ["0", "my maps/a.map", "5", "4", "1", "1", "3", "2", "3.00"];

  test.each([
    `version 1\n${query.join("\t")}\n`,
    `\ufeffVersion 1.0\r\n\r\n${query.join(" ")}\r\n`,
    `version 1,,,,,,,,\n${query.join(",")}\n,,,,,,,,`,
    query.join(";").replace("3.00", "3,00"),
  ])("reads as %j", (text) => {
    const { starts, goals, lengths } = parseScenario(text, MAZE).value;
    expect([...starts, ...goals, ...lengths]).toEqual([6, 13, 3]);
  });

  test.each([
    ["0 a.map 4 5 1 1 3 2 3", "line 2: the query is for a map of 4 × 5, and this one is 5 × 4."],
    ["0 a.map 5 4 2 1 3 2 3", "line 2: the start 2,1 is inside a wall."],
    ["0 a.map 5 4 1 1 3 4 3", "line 2: the goal 3,4 is outside the maze"],
    ["0 a.map 5 4 1 1 3 2", "line 2: a query has 9 fields, and this has 8"],
    ["0 a.map 5 4 1 -1 3 2 3", 'line 2: the start\'s y "-1" is not a whole number'],
    ["", "the scenario has no queries."],
  ])("%j is refused", (line, error) => {
    expect(parseScenario(`version 1\n${line}`, MAZE).error).toContain(error);
  });
});
