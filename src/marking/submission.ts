// One student's files, and their marks.
import type { Source } from "../games/bot";
import { defines } from "../league/handIns/roles";
import type { Failure, Mark } from "./mark";
import { TASKS, type TaskName } from "./tasks";

export interface Submission extends Source {
  readonly name: string;
  /** Its path within the folder or zip that it came from. */
  readonly file?: string;
}

export interface Report {
  readonly submission: Submission;
  /** None if no task was asked for and it defines none. */
  readonly marks: readonly Mark[];
  /** Why it has no marks. */
  readonly failure?: Failure;
}

/** The submission with the file that holds a task as its main one, since a student may give each task a file. */
export function fileFor(task: TaskName, submission: Submission): Submission {
  const { source, language, folder, file } = submission;
  if (!folder || defines(submission, task)) return submission;
  const holders = Object.keys(folder.files).filter((path) => defines({ source: folder.files[path], language }, task));
  const [path] = holders.sort((a, b) => a.split("/").length - b.split("/").length);
  if (path === undefined) return submission;
  const { [path]: own, ...others } = folder.files;
  return {
    ...submission,
    source: own,
    file: file?.endsWith(folder.main) ? file.slice(0, -folder.main.length) + path : file,
    folder: { main: path, files: { ...others, [folder.main]: source } },
  };
}

/** By its text alone, which is all there is to go by until it has run, or if it cannot. */
export function tasksWrittenIn(submission: Submission): TaskName[] {
  return TASKS.filter((task) => defines(fileFor(task, submission), task));
}
