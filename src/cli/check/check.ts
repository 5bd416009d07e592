import { statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { range } from "../../common/range";
import { printable } from "../../common/text";
import { counted, figure, listed, timeLeft } from "../../common/words";
import { gradescopeResults, recordsOf, resultsCsv, resultsText } from "../../marking/results";
import type { Report, Submission } from "../../marking/submission";
import { SEARCH_KIND, TASKS, type TaskName } from "../../marking/tasks";
import { EXIT_BAD_INPUT, EXIT_INTERRUPTED, Failure } from "../failure";
import { readEntries } from "../league/entries";
import { bar, keepStatus } from "../statusLine";
import { ThreadMarker } from "./marker";

interface Options {
  readonly tasks?: readonly TaskName[];
  readonly seed: number;
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly gradescope?: boolean;
  readonly jobs?: number;
}

/** Each thread holds a Python of its own. */
const MOST_JOBS = 8;

async function readSubmissions(entries: readonly string[], isOneStudent = false): Promise<Submission[]> {
  const brief = { name: SEARCH_KIND, botFunctions: [...TASKS], builtIns: [], hasTasks: true, isOneStudent };
  return (await readEntries(brief, entries)).filter((entrant) => entrant.kind === "code");
}

/** In the order given. After Ctrl-C, only those that were finished. */
async function markAll(submissions: readonly Submission[], { tasks, seed, jobs }: Options): Promise<Report[]> {
  const size = Math.min(submissions.length, jobs ?? Math.min(MOST_JOBS, availableParallelism()));
  const markers = range(size).map(() => new ThreadMarker(seed));
  const reports = new Map<Submission, Report>();
  const queue = submissions.values();
  async function work(marker: ThreadMarker): Promise<void> {
    for (const submission of queue) reports.set(submission, await marker.mark(submission, tasks));
  }

  const startedAt = performance.now();
  function progress(): string {
    const left = reports.size > 0 && timeLeft(performance.now() - startedAt, reports.size, submissions.length);
    return `${bar(reports.size, submissions.length)} marked${left ? `, about ${left} left` : ""}`;
  }
  const hideProgress = keepStatus(progress);
  try {
    await Promise.race([Promise.all(markers.map(work)), new Promise((stop) => process.once("SIGINT", stop))]);
  } finally {
    hideProgress();
    for (const marker of markers) marker.dismiss();
  }
  return submissions.flatMap((submission) => reports.get(submission) ?? []);
}

/** Gradescope shows a student only what is in the results, so a submission that cannot be marked gets them too. */
async function checkForGradescope(entries: readonly string[], options: Options): Promise<void> {
  const isSubmission = entries.length === 1 && statSync(entries[0], { throwIfNoEntry: false })?.isDirectory();
  function printZero(reason: string): void {
    const marks = options.tasks?.map((task) => ({ task, failure: { reason } }));
    console.log(JSON.stringify(gradescopeResults(marks ? { marks } : { marks: [], failure: { reason } })));
  }

  let submissions: Submission[];
  try {
    submissions = await readSubmissions(entries, true);
  } catch (error) {
    if (error instanceof Failure && isSubmission) return printZero(error.message);
    throw error;
  }
  if (submissions.length > 1) {
    if (isSubmission)
      printZero(`hand in one of ${listed(submissions.map(({ file = "" }) => printable(file)))}, and not several.`);
    const names = listed(submissions.map(({ name }) => name));
    throw new Failure(
      `--gradescope marks one entrant, and here are ${figure(submissions.length)}: ${names}.`,
      EXIT_BAD_INPUT,
    );
  }
  const [report] = await markAll(submissions, options);
  if (!report) throw new Failure("Stopped.", EXIT_INTERRUPTED);
  console.log(JSON.stringify(gradescopeResults(report)));
}

export async function check(entries: readonly string[], options: Options): Promise<void> {
  if (options.gradescope) return checkForGradescope(entries, options);
  const submissions = await readSubmissions(entries);
  const reports = await markAll(submissions, options);
  if (options.json) for (const record of reports.flatMap(recordsOf)) console.log(JSON.stringify(record));
  else process.stdout.write(options.csv ? resultsCsv(reports) : resultsText(reports));
  if (reports.length < submissions.length)
    throw new Failure(
      `Stopped after ${figure(reports.length)} of ${counted(submissions.length, "entrant")}.`,
      EXIT_INTERRUPTED,
    );
}
