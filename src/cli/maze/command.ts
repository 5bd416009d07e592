import { type Command, InvalidArgumentError, Option } from "commander";
import { HEURISTICS } from "../../games/mazes/distances";
import type { Point } from "../../games/mazes/maze";
import { MAX_WEIGHT, MAZE_ALGORITHMS, MAZE_TIES } from "../../games/mazes/setup";
import { decimal, wholeNumber } from "../options";

function point(text: string): Point {
  const [, x, y] = /^\(?\s*(\d+)\s*,\s*(\d+)\s*\)?$/.exec(text) ?? [];
  if (!y) throw new InvalidArgumentError("Give X,Y, counted from 0 at the top left, such as 3,12.");
  return [Number(x), Number(y)];
}

export function addMaze(program: Command): void {
  program
    .command("maze")
    .description("find a path through a text maze or a Moving AI map, or answer a scenario's queries")
    .argument("[map]", "the maze; - is standard input", "-")
    .option("--from <x,y>", "the start, in place of the file's", point)
    .option("--to <x,y>", "the goal, in place of the file's", point)
    .addOption(new Option("--scenario <file>", "a Moving AI .scen file of queries").conflicts(["from", "to"]))
    .addOption(
      new Option("--algorithm <name>", "by default astar, and for a scenario jps wherever it applies").choices(
        MAZE_ALGORITHMS,
      ),
    )
    .addOption(new Option("--moves <n>", "by default 8 on a Moving AI map, and else 4").choices(["4", "8"]))
    .addOption(new Option("--heuristic <name>", "by default the tightest that never overestimates").choices(HEURISTICS))
    .option("--weight <w>", "astar and jps rank by g + w × h (default: 1)", decimal(0, MAX_WEIGHT))
    .addOption(new Option("--ties <rule>", "of astar; by default low-h").choices(MAZE_TIES))
    .option("--limit <n>", "the depth limit of dls, or the last of ids", wholeNumber(0, 1_000_000))
    .option("--width <n>", "the cells of each level that beam keeps", wholeNumber(1, 1_000_000))
    .option("--backtrack", "makes hill a depth-first search with the children sorted by h")
    .option("--max-nodes <n>", "give a query up after this many nodes", wholeNumber(1, Number.MAX_SAFE_INTEGER))
    .option("--jobs <n>", "queries to answer at once (default: one a core)", wholeNumber(1, 256))
    .option("--paths", "list each path's cells")
    .option("--json", "print a line of JSON for each query")
    .action(async (file: string, options) => (await import("./maze")).maze(file, options));
}
