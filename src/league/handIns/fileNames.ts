// What a file's name says about it.
import type { Language } from "../../games/bot";

/** The Bots page exports `.bot.json`, a browser numbers a second download, and Notepad adds `.txt` unasked. */
const EXTENSION = /(?:\.bot(?: ?\(\d+\))?(?=\.json))?\.([mc]?js|py|json)(\.txt)?$/i;

const MOODLE = /^(.+?)_(\d+)_assignsubmission_(?:file|onlinetext)_?(.*)$/i;
const CANVAS = /^([^_\s]+)_(?:late_)?(\d{3,})_\d{3,}_(.+)$/i;

/** What a system or a tool leaves in a folder, which is passed over in silence. */
export function isClutter(fileName: string): boolean {
  return /^(\.|(__MACOSX|__pycache__|node_modules|site-packages|venv|Thumbs\.db|desktop\.ini)$)/i.test(fileName);
}

export function isZip(fileName: string): boolean {
  return /\.zip$/i.test(fileName);
}

/** Code, or what may be an exported bot. */
export function mayBeBot(fileName: string): boolean {
  return EXTENSION.test(fileName);
}

export function languageOfFile(fileName: string): Language | undefined {
  const ending = EXTENSION.exec(fileName)?.[1].toLowerCase();
  return ending === "py" ? "python" : ending?.endsWith("js") ? "javascript" : undefined;
}

export function nameOfFile(fileName: string): string {
  return fileName.replace(EXTENSION, "");
}

/** As an import spells it: `Helper.PY.txt` is `Helper.py`. */
export function importedName(fileName: string): string {
  return fileName.replace(EXTENSION, (_, ending) => `.${ending.toLowerCase()}`);
}

/** A name that says a file is the bot, and not whose. */
export function isUsualBotName(fileName: string): boolean {
  return /^(my[-_ ]?)?(bot|main|agent|player|submission|index|snake|heuristic)$/i.test(nameOfFile(fileName));
}

export function isUsualHelperName(fileName: string): boolean {
  return /^(helpers?|utils?|common|setup|conftest|__init__|.*\.config)$/i.test(nameOfFile(fileName));
}

export function isTest(path: readonly string[]): boolean {
  return path.some((part) => /^tests?$|^test_|[._](test|spec)$/i.test(nameOfFile(part)));
}

export interface SiteName {
  readonly student: string;
  /** The site's number for the student. */
  readonly number: string;
  /** The name that the student gave the file. A folder has none. */
  readonly own: string;
}

/** Reads a name that Moodle or Canvas has given to a file or a folder. */
export function parseSiteName(name: string): SiteName | undefined {
  const moodle = MOODLE.exec(name);
  const [, student, number, own] = moodle ?? CANVAS.exec(name) ?? [];
  // Canvas numbers a file that is handed in again, and an import does not.
  return student ? { student, number, own: moodle ? own : own.replace(/-\d+(?=\.\w+$)/, "") } : undefined;
}
