// A student's files as scripts, CommonJS modules or ES modules. Whatever is wrapped around one keeps its line numbers.

/** Where the interpreter is told that the student's files are. */
export const HOME = "/bot/";
export const MISSING_IMPORT = "MissingImport";

/** Finds a name at a file's top level, exported or not. */
const LOOK_UP = '(name$) => eval("typeof " + name$) === "undefined" ? undefined : eval(name$)';

/** The file that `specifier` means in the file `from`. As in Node, the ending may be left out. */
export function resolve(files: Readonly<Record<string, string>>, from: string, specifier: string): string | undefined {
  if (!specifier.startsWith(".")) return undefined;
  const parts = from.split("/").slice(0, -1);
  for (const part of specifier.split("/")) {
    if (part === ".." && parts.pop() === undefined) return undefined;
    if (!["", ".", ".."].includes(part)) parts.push(part);
  }
  const endings = ["", ".js", ".mjs", ".cjs", "/index.js"];
  return endings.map((ending) => parts.join("/") + ending).find((path) => Object.hasOwn(files, path));
}

/** To be asked only of a file that is no valid script. */
export function looksLikeModule(source: string): boolean {
  return /(^|[;}])\s*(import|export)\b/m.test(source);
}

export function asModule(source: string): string {
  return `${source}\n;export const lookUp$ = ${LOOK_UP};`;
}

/** A function that runs the file and returns its look-up. The file may declare the parameters' names for itself. */
export function asFunction(source: string, parameters: readonly string[]): string {
  return `(function (${parameters}) { return (() => {${source.replace(/^#!/, "//")}\n;return ${LOOK_UP}; })(); })`;
}

/** An ES module must name its exports before a CommonJS file has run, so this offers every word in that file. */
export function moduleOver(path: string, source: string): string {
  const words = [...new Set(source.match(/[\p{ID_Start}_$][\p{ID_Continue}$]*/gu))].filter(
    (word) => word !== "default",
  );
  const named = words.map((word, at) => `const _${at} = all?.${word}; export { _${at} as ${word} };`);
  return `const all = require$(${JSON.stringify(path)}); export default all; ${named.join(" ")}`;
}

/**
 * Which of CommonJS's names the bot's own file is given. A lone file that asks whether one exists is written to run
 * without it too, and what it would do with it, such as load a test library, cannot be done here.
 */
export function commonJsNames(source: string, isAlone: boolean): string[] {
  const isAskedFor = (name: string): boolean => new RegExp(`typeof[\\s(]+${name}\\b`).test(source);
  return ["module", "exports", "require"].filter(
    (name) => new RegExp(`\\b${name}\\b`).test(source) && !(isAlone && isAskedFor(name)),
  );
}
