import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { seeded } from "../../src/common/random";
import { range } from "../../src/common/range";
import { makeBoard } from "../../src/games/puzzle/board";
import { defaultGoal, playAll } from "../../src/games/puzzle/rules";
import { MAX_STORED } from "../../src/games/puzzle/setup";
import { solvableBoard } from "../../src/games/puzzle/shuffle";
import { solveWith } from "../../src/games/puzzle/solve";
import { finish } from "../../src/search/job";
import { cold } from "./cold";
import { percentile, table, target } from "./report";

const sum = (values) => values.reduce((total, value) => total + value, 0);
const figure = (count) => Math.round(count).toLocaleString("en");

function boardsFor(rule) {
  const random = seeded(1);
  return range(100).map(() => solvableBoard(defaultGoal(rule, 4), random));
}

function coldRun(cache, name, rule, boards, ...flags) {
  const { stdout, stderr, seconds, megabytes } = cold(
    ["solve", "--json", "--rule", rule, ...flags],
    boards.map(makeBoard).join("\n"),
    { PLYGROUND_CACHE: cache },
  );
  const answers = (stdout.match(/.+/g) ?? []).map((line) => JSON.parse(line));
  if (answers.length !== boards.length) throw new Error(`${name}: ${answers.length} answers. ${stderr}`);
  for (const [at, { moves }] of answers.entries()) {
    if (moves === null || String(playAll(rule, boards[at], moves).value?.at(-1)) === String(defaultGoal(rule, 4)))
      continue;
    throw new Error(`${name}: the answer to board ${at + 1} does not reach the goal.`);
  }
  return { name, seconds, megabytes, answers };
}

function reportColdRuns(runs, baseline) {
  table(
    "Cold runs of plyground solve on seeded random boards",
    runs.map(({ name, seconds, megabytes, answers }) => {
      const lengths = answers.flatMap(({ length }) => length ?? []);
      return {
        run: name,
        solved: `${lengths.length} of ${answers.length}`,
        "mean moves": (sum(lengths) / lengths.length).toFixed(1),
        nodes: figure(sum(answers.map(({ nodes }) => nodes))),
        seconds: seconds.toFixed(2),
        "of greedy's time": (seconds / baseline.seconds).toFixed(2),
        "peak MB": figure(megabytes),
      };
    }),
  );
}

function plainAStar(boards, tunedAnswers) {
  const puzzle = { rule: "knight", goal: defaultGoal("knight", 4) };
  const start = performance.now();
  const results = boards.map((board) =>
    finish(solveWith(puzzle, board, { algorithm: "astar" }, "patterns", { stored: MAX_STORED })),
  );
  const stored = results.map((result) => result.stored);
  table("A* over the pattern tables, on the same knight boards", [
    {
      "median stored": figure(percentile(stored, 0.5)),
      "most stored": figure(Math.max(...stored)),
      "most MB": figure(Math.max(...results.map(({ bytes }) => bytes)) / 2 ** 20),
      seconds: ((performance.now() - start) / 1000).toFixed(1),
    },
  ]);
  const agreeing = results.filter(({ moves }, at) => moves?.length === tunedAnswers[at].length).length;
  const claim = `A* finds the tuned solver's length within ${figure(MAX_STORED)} stored nodes`;
  target(claim, `${agreeing} of ${boards.length}`, agreeing === boards.length);
}

export async function run() {
  const cache = mkdtempSync(join(tmpdir(), "plyground-"));
  const none = join(cache, "none");
  const boards = boardsFor("knight");
  const knight = coldRun(none, "knight", "knight", boards);
  const classic = coldRun(none, "classic", "classic", boardsFor("classic"));
  const tenfold = coldRun(none, "knight, the same ten times", "knight", Array(10).fill(boards).flat());
  const greedy = coldRun(none, "knight, greedy", "knight", boards, "--algorithm", "greedy", "--heuristic", "misplaced");
  const build = cold(["tables"], "", { PLYGROUND_CACHE: cache });
  const large = ["knight", "classic"].map((rule) => coldRun(cache, `${rule}, large tables`, rule, boardsFor(rule)));
  rmSync(cache, { recursive: true });
  reportColdRuns([knight, classic, ...large, tenfold, greedy], greedy);
  console.log(`  plyground tables took ${build.seconds.toFixed(1)} s and ${figure(build.megabytes)} MB`);

  const peak = Math.max(knight.megabytes, classic.megabytes);
  const [time, memory] = [tenfold.seconds / knight.seconds, tenfold.megabytes / knight.megabytes];
  target("either rule takes under 150 MB", `${figure(peak)} MB`, peak < 150);
  target("ten times the boards take at most 12 times the time", time.toFixed(1), time <= 12);
  target("ten times the boards take at most 1.25 times the memory", memory.toFixed(2), memory <= 1.25);

  // Last, because a child process may inherit this one's peak memory as its own.
  plainAStar(boards, knight.answers);
}
