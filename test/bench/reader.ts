import { MAX_INPUT_BYTES } from "../../src/games/puzzle/reader/boards";
import { cold } from "./cold";
import { table, target } from "./report";

const BOARD = [3, 14, 1, 8, 12, 0, 6, 10, 2, 15, 9, 4, 7, 11, 13, 5];
const UNITS = {
  "one-letter lines": "a\n",
  titles: "Week 2, puzzle 7\n",
  "numbered boards": `12 ${BOARD.join(" ")}\n`,
  "JSON lines": `${JSON.stringify({ id: 12, board: BOARD })}\n`,
};

/** The last line is a fault, so the command reads all of the text and solves nothing. */
function refusal(unit, bytes) {
  const run = cold(["solve"], `${unit.repeat((bytes - 10) / unit.length)}1 2 3\n`);
  if (!run.stderr.includes("ends after 1 row")) throw new Error(`Not the expected fault: ${run.stderr}`);
  return run;
}

export function run() {
  const rows = Object.entries(UNITS).map(([name, unit]) => [
    name,
    refusal(unit, MAX_INPUT_BYTES / 10),
    refusal(unit, MAX_INPUT_BYTES),
  ]);
  const shown = ({ seconds, megabytes }) => `${seconds.toFixed(2)} s, ${Math.round(megabytes)} MB`;
  table(
    "Cold runs of plyground solve that read a whole text",
    rows.map(([name, small, large]) => ({ text: name, "1.6 MiB": shown(small), "16 MiB": shown(large) })),
  );
  const growth = Math.max(...rows.map(([, small, large]) => large.seconds / small.seconds));
  target("ten times the text takes at most 12 times the time", growth.toFixed(1), growth <= 12);
}
