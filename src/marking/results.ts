// A class's marks, in each form that a teacher takes them in.
import { makeCsv } from "../common/csv";
import { makeTable } from "../common/table";
import { printable } from "../common/text";
import { counted } from "../common/words";
import type { Failure, Mark } from "./mark";
import { fileFor, type Report } from "./submission";
import { CASES_A_TASK, TASKS, type TaskName } from "./tasks";

function tasksIn(reports: readonly Report[]): TaskName[] {
  return TASKS.filter((task) => reports.some(({ marks }) => marks.some((mark) => mark.task === task)));
}

const passedIn = ({ marks }: Report): number => marks.filter(({ failure }) => !failure).length;
const markOf = ({ marks }: Report, task: TaskName): Mark | undefined => marks.find((mark) => mark.task === task);
const indented = (text: string): string => text.replace(/^(?=.)/gm, "  ");

/** A line to each sentence, and then the example. */
function explanationOf({ reason, example }: Failure): string {
  const lines = reason.replace(/(?<=[.?]) (?=\p{Lu})/gu, "\n");
  return example ? `${lines}\n\n${indented(example.text.trimEnd())}` : lines;
}

function reasonsOf({ marks, failure }: Report, say: (failure: Failure) => string): string[] {
  if (failure) return [say(failure)];
  return marks.flatMap((mark) => (mark.failure ? `${mark.task}: ${say(mark.failure)}` : []));
}

/** What went wrong for whom, and then the table, which is thus what a terminal is left showing. */
export function resultsText(reports: readonly Report[]): string {
  const tasks = tasksIn(reports);
  const explained = reports.flatMap((report) => {
    const reasons = reasonsOf(report, explanationOf).join("\n\n");
    if (!reasons) return [];
    return reports.length > 1 ? `${report.submission.name}\n${indented(reasons)}\n\n` : `${reasons}\n\n`;
  });
  const wordFor = (mark?: Mark): string => (mark ? (mark.failure ? "FAIL" : "pass") : "-");
  const rows = reports.map((report) => [
    report.submission.name,
    ...tasks.map((task) => wordFor(markOf(report, task))),
    passedIn(report),
  ]);
  return explained.join("") + makeTable({ header: ["name", ...tasks, "passed"], rows }, "text");
}

/** A task is 1 or 0, so that a spreadsheet can weigh it, and empty if it was not checked. */
export function resultsCsv(reports: readonly Report[]): string {
  const tasks = tasksIn(reports);
  const scoreOf = (mark?: Mark): number | string => (mark ? Number(!mark.failure) : "");
  const rows = reports.map((report) => [
    report.submission.name,
    ...tasks.map((task) => scoreOf(markOf(report, task))),
    passedIn(report),
    reasonsOf(report, ({ reason }) => reason).join(" "),
    printable(report.submission.file ?? ""),
  ]);
  return makeCsv([["name", ...tasks, "passed", "reasons", "file"], ...rows]);
}

/** One for each task. A submission without any has one whose `task` is null, so that nobody goes missing. */
export function recordsOf({ submission, marks, failure: whole }: Report): object[] {
  return (whole ? [{ task: null, failure: whole }] : marks).map(({ task, failure }) => ({
    name: submission.name,
    file: (task ? fileFor(task, submission) : submission).file ?? null,
    task,
    passed: !failure,
    reason: failure?.reason ?? null,
    example: failure?.example?.text ?? null,
  }));
}

/** Gradescope's `results.json`, which needs a score of its own where it has no tests. */
export function gradescopeResults({ marks, failure: whole }: Pick<Report, "marks" | "failure">): object {
  if (whole) return { score: 0, output: whole.reason, tests: [] };
  const tests = marks.map(({ task, failure }) => ({
    name: task,
    score: failure ? 0 : 1,
    max_score: 1,
    output: `${task}: ${failure ? explanationOf(failure) : `passed all ${counted(CASES_A_TASK, "case")}.`}`,
  }));
  return { tests };
}
