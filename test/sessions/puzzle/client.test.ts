import { expect, test } from "vitest";
import { seeded } from "../../../src/common/random";
import { finish } from "../../../src/search/job";
import { converse } from "../../../src/sessions/mock";
import { PuzzleClient } from "../../../src/sessions/puzzle/client";
import { PuzzleServer } from "../../../src/sessions/puzzle/server";

const ONE_MOVE = ["Ready? (y/n)", "6 1 2 3", "4 5 0 7", "8 9 10 11", "12 13 14 15"];

function hearing(lines) {
  const client = new PuzzleClient();
  return { client, sent: lines.map((line) => finish(client.hear(line))).join("") };
}

test("wins the flag, and tells each board that it answered", () => {
  const answered = [];
  const server = new PuzzleServer({ boards: 10, random: seeded(1), flag: "Defenit{x}" });
  const result = finish(converse(server, new PuzzleClient((each) => answered.push(each.moves ?? ""))));
  expect(result).toEqual({ solved: 10, moves: answered.join("").length, flag: "Defenit{x}" });
});

test("needs only what was recorded: other words and padded numbers will do", () => {
  const padded = ONE_MOVE.map((line) => line.replace(/\d+/g, (number) => number.padStart(3)));
  const { client, sent } = hearing(["Hello", ...padded, "[+] Solved!", "Well done", "Here: Defenit{x}"]);
  expect(sent).toBe("y\nq\n");
  expect(client.result).toEqual({ solved: 1, moves: 1, flag: "Defenit{x}" });
});

test.each([
  ["babbles", Array(201).fill("hello"), /200 lines with nothing to answer/],
  ["repeats a tile", ["y/n)", ...Array(4).fill("1 2 3 4")], /board 1/],
  ["breaks off a board", [...ONE_MOVE.slice(0, 3), "hello"], /inside board 1 it sent "hello"/],
  ["refuses an answer", [...ONE_MOVE, "No."], /answered board 1 with "No\."/],
  [
    "never runs out of boards",
    [
      "y/n)",
      ...Array(1001)
        .fill([...ONE_MOVE.slice(1), "Solved"])
        .flat(),
    ],
    /never end/,
  ],
])("a server that %s is given up on", (_, lines, message) => {
  expect(() => hearing(lines)).toThrow(message);
});
