import { pick, seeded } from "../../src/common/random";
import { range } from "../../src/common/range";
import { TASKS } from "../../src/marking/tasks";
import { answersWrongly, isSmall, MUTANTS } from "../marking/mutants";
import { SOUND } from "../marking/sound";
import { failureOf } from "../marking/student";
import { measureCommand } from "./league";
import { table, target } from "./report";

const SIX_TASKS = TASKS.filter((task) => task !== "expectimax");
const SEEDS = 20;

/** In each file, so many of the six functions have a slip in them. */
function classOf(size, slips) {
  return range(size).map((student) => {
    const random = seeded(student);
    const functions = SIX_TASKS.map((task, at) => {
      const pool = (at + student) % SIX_TASKS.length < slips ? MUTANTS : SOUND;
      const { source } = pick(
        pool.filter((each) => each.task === task && each.language === "python"),
        random,
      );
      return source.replaceAll("trace_back", `trace_${task}`);
    });
    return functions.join("\n");
  });
}

function markClass(label, sources) {
  const { lines, row } = measureCommand(["check", "--jobs", "2", "--tasks", SIX_TASKS.join()], sources, "py");
  return { class: label, failed: lines.filter((line) => !JSON.parse(line).passed).length, ...row };
}

export async function run() {
  const rows = [
    markClass("12 Python files, all sound", classOf(12, 0)),
    markClass("120 Python files, all sound", classOf(120, 0)),
    markClass("120, with a slip in two of the six tasks", classOf(120, 2)),
  ];
  table("Checking a class", rows);
  const slowest = Math.max(...rows.map(({ seconds }) => Number(seconds)));
  target("120 files with six tasks take under two minutes", `${slowest} s`, slowest < 120);

  let wronged = 0;
  for (const solution of SOUND) for (const seed of range(SEEDS)) if (await failureOf(solution, seed)) wronged++;
  target(`none of ${SOUND.length} sound solutions fails on any of ${SEEDS} seeds`, `${wronged} fail`, wronged === 0);

  const counts = { mutants: MUTANTS.length, failed: 0, "large example": 0, passed: 0, "passed wrongly": 0 };
  for (const mutant of MUTANTS) {
    const failure = await failureOf(mutant);
    counts[failure ? "failed" : "passed"]++;
    const isLarge = failure?.example && !isSmall(mutant.task, failure.example.text);
    const isMissed = !failure && (await answersWrongly(mutant, 2000));
    if (isLarge || isMissed) console.log(`  ${isLarge ? "large" : "missed"}: ${mutant.title}`);
    if (isLarge || isMissed) counts[isLarge ? "large example" : "passed wrongly"]++;
  }
  table("Mutants", [counts]);
  target("no mutant that changes an answer passes", `${counts["passed wrongly"]} pass`, counts["passed wrongly"] === 0);
  target("no example has over 6 nodes or 12 leaves", `${counts["large example"]} have`, counts["large example"] === 0);
}
