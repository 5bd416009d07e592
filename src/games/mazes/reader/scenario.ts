// The scenarios of the Moving AI benchmarks: a version, and then a query a line.
import { quote } from "../../../common/text";
import { attempt, type Read, refuse } from "../../graphs/reader/fault";
import { cellAt, faultOfEnd, type Maze } from "../maze";

/** A column for each part of a query. */
export interface Scenario {
  readonly starts: Int32Array;
  readonly goals: Int32Array;
  /** The published length of each shortest path, with eight moves. */
  readonly lengths: Float64Array;
}

const NUMBERS = ["width", "height", "start's x", "start's y", "goal's x", "goal's y", "length"];

export function parseScenario(text: string, maze: Maze): Read<Scenario> {
  return attempt(() => {
    const lines = text.split(/\r\n?|\n/).map((each, at) => ({ text: each.trim(), line: at + 1 }));
    const filled = lines.filter((each) => /[^,;\s]/.test(each.text));
    const first = filled.findIndex((each) => /^\d/.test(each.text));
    if (first < 0) refuse(undefined, "the scenario has no queries.");
    for (const { text: heading, line } of filled.slice(0, first)) {
      const version = /^version\s+([^\s,;]+)/i.exec(heading)?.[1] ?? "1";
      if (Number(version) !== 1) refuse(line, `the version is ${quote(version)}, and only version 1 is known.`);
    }
    const queries = filled.slice(first);
    // The map's name may hold spaces, so the numbers are counted from the end.
    const separator = [";", ","].find((mark) => queries[0].text.split(mark).length > NUMBERS.length) ?? /\s+/;
    const [starts, goals] = [new Int32Array(queries.length), new Int32Array(queries.length)];
    const lengths = new Float64Array(queries.length);
    queries.forEach(({ text: query, line }, at) => {
      const [width, height, fromX, fromY, toX, toY, length] = readNumbers(query.split(separator), line);
      if (width !== maze.width || height !== maze.height)
        refuse(line, `the query is for a map of ${width} × ${height}, and this one is ${maze.width} × ${maze.height}.`);
      const fault = faultOfEnd(maze, "start", [fromX, fromY]) ?? faultOfEnd(maze, "goal", [toX, toY]);
      if (fault) refuse(line, fault);
      starts[at] = cellAt(maze, [fromX, fromY]);
      goals[at] = cellAt(maze, [toX, toY]);
      lengths[at] = length;
    });
    return { starts, goals, lengths };
  });
}

function readNumbers(fields: readonly string[], line: number): number[] {
  if (fields.length < NUMBERS.length + 2)
    refuse(line, `a query has 9 fields, and this has ${fields.length}: bucket, map, ${NUMBERS.join(", ")}.`);
  return fields.slice(-NUMBERS.length).map((field, at) => {
    const isLength = NUMBERS[at] === "length";
    if (!(isLength ? /^\s*\d+(?:[.,]\d+)?(?:e[-+]?\d+)?$/i : /^\s*\d+\s*$/).test(field))
      refuse(line, `the ${NUMBERS[at]} ${quote(field)} is not a ${isLength ? "" : "whole "}number of 0 or more.`);
    return Number(field.replace(",", "."));
  });
}
