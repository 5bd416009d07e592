// A class as it arrives: from files, folders and zips to entrants. The page and the command both read it here.
import { listed } from "../../common/words";
import { type Entrant, fileSettingOf, type GameDescriptor } from "../../games/descriptor";
import { codeEntrant } from "../entrants";
import { LEAGUE_LIMITS } from "../league";
import { importedName, isUsualBotName, isZip, nameOfFile, parseSiteName } from "./fileNames";
import { type CodeFile, defines, isCode, ownName, type Placed, type Roles, rolesFor } from "./roles";
import { divide, type Student } from "./students";
import { type Given, unpackAll } from "./unpack";

export interface HandIn {
  readonly entrant: Entrant;
  /** The course site's number for its student. */
  readonly number?: string;
  /** The folder that its file or its student's folder lies in. */
  readonly origin?: string;
}

export interface Skipped {
  readonly path: string;
  readonly reason: string;
}

export interface HandIns {
  readonly entered: HandIn[];
  readonly skipped: Skipped[];
}

/** What was asked of the class. */
export interface Brief
  extends Pick<GameDescriptor, "name" | "botFunctions">,
    Partial<Pick<GameDescriptor, "settings">> {
  /** The functions are so many tasks, which a student may spread over several files, and not names for one bot. */
  readonly hasTasks?: boolean;
  /** All that is given is one student's, unless a course site has named it. */
  readonly isOneStudent?: boolean;
}

/**
 * All the paths start with the same name: that of the one file, folder or zip that the teacher gave. It is no part of
 * an entrant's `file`, unless it is all of it.
 */
export async function readHandIns(
  { name: game, botFunctions = ["move"], settings = [], hasTasks, isOneStudent }: Brief,
  given: readonly Given[],
): Promise<HandIns> {
  const roles = rolesFor(botFunctions);
  const unpacked = await unpackAll(given, game);
  const files = unpacked.map((file): Placed => ({ ...file, rest: file.path.slice(file.path.length > 1 ? 1 : 0) }));
  const found: HandIns = { entered: [], skipped: [] };
  const label = files[0]?.path[0] ?? "";
  const isWhole = isOneStudent && files.length > 1 && !files.some(({ path }) => path.some(parseSiteName));
  const own = isWhole ? { name: label.replace(/\.zip$/i, ""), label, files } : asOneStudent(files, roles);
  const { students, loose } = own ? { students: [own], loose: [] } : divide(files, roles);

  const helpers = files.length > 1 ? roles.helpersAmong(loose.filter(isCode)) : new Set();
  const isRules = ({ code: { source, language = "javascript" } }: CodeFile): boolean | undefined =>
    fileSettingOf({ settings })?.file.fits({ name: "", source, language });
  for (const file of loose) {
    if (!isCode(file)) skip(found, file, file.reason);
    else if (isRules(file)) skip(found, file, "it holds a game's rules, and no bot.");
    else if (helpers.has(file)) skip(found, file, "it is a helper, and a file in nobody's folder stands alone.");
    else found.entered.push({ entrant: entrantOf(file, nameOfFile(ownName(file))) });
  }
  for (const student of students) enter(student, roles, found, hasTasks ? botFunctions : []);
  return found;
}

function skip({ skipped }: HandIns, { path }: Placed, reason: string): void {
  skipped.push({ path: path.join("/"), reason });
}

/** What was given is one student's own folder if it holds one bot, at its top or in `src`, and only helpers beside. */
function asOneStudent(files: readonly Placed[], roles: Roles): Student | undefined {
  const code = files.filter(isCode);
  const helpers = roles.helpersAmong(code);
  const [bot, other] = code.filter((file) => !helpers.has(file));
  if (!bot || other || bot.path.length === 1 || files.some(({ path }) => path.some(parseSiteName))) return undefined;
  if (bot.rest.filter((part) => part !== "src").length > 1) return undefined;
  const [label] = bot.path;
  const isNamedByFolder = label !== "" && (isUsualBotName(ownName(bot)) || helpers.size > 0 || isZip(label));
  if (!isNamedByFolder && code.length === 1 && bot.rest.length === 1) return undefined;
  return { name: isNamedByFolder ? label.replace(/\.zip$/i, "") : nameOfFile(ownName(bot)), label, files: [...files] };
}

function entrantOf(file: CodeFile, name: string, others: readonly CodeFile[] = []): Entrant {
  const pathOf = ({ rest }: CodeFile): string => importedName(rest.join("/"));
  const files = Object.fromEntries(others.map((other) => [pathOf(other), other.code.source]));
  return codeEntrant({
    ...file.code,
    name,
    file: file.path.slice(file.path.length > 1 ? 1 : 0).join("/"),
    ...(others.length > 0 && { folder: { main: pathOf(file), files } }),
  });
}

/** The files that hold a student's tasks, if each task has only one and they are all in one language. */
function filesOfTasks(tasks: readonly string[], files: readonly CodeFile[]): CodeFile[] {
  const holders = tasks.map((task) => {
    const defining = files.filter(({ code }) => defines(code, task));
    return rolesFor([task]).botsAmong(defining);
  });
  const parts = [...new Set(holders.flat())];
  const isClear =
    holders.every(({ length }) => length < 2) && parts.every(({ code }) => code.language === parts[0].code.language);
  return isClear ? parts : [];
}

function enter(
  { name, number, label, files: all }: Student,
  roles: Roles,
  found: HandIns,
  tasks: readonly string[],
): void {
  // A student's own zip or wrapper folder is no part of an import's path.
  let files = all.filter(isCode);
  while (
    files.length > 0 &&
    files.every(({ rest }) => rest.length > 1 && rest[0] === files[0].rest[0] && rest[0] !== "src")
  )
    files = files.map((file) => ({ ...file, rest: file.rest.slice(1) }));

  const unusable = all.filter((file) => file.kind === "unusable");
  for (const file of unusable) skip(found, file, file.reason);
  if (files.reduce((sum, { code }) => sum + code.source.length, 0) > LEAGUE_LIMITS.folderBytes) {
    found.skipped.push({
      path: label,
      reason: `it holds more than ${LEAGUE_LIMITS.folderBytes / 2 ** 20} MiB of code.`,
    });
    return;
  }
  const parts = filesOfTasks(tasks, files);
  const bots = parts.length > 0 ? parts.slice(0, 1) : roles.botsAmong(files);
  if (bots.length === 0 && unusable.length === 0)
    found.skipped.push({ path: label, reason: `it holds no bot, only ${listed(all.map(ownName))}.` });

  const isImportable = (bot: CodeFile) => (file: CodeFile) =>
    file !== bot && file.kind === "script" && bot.kind === "script" && file.code.language === bot.code.language;
  for (const bot of bots) {
    const suffix = bots.length > 1 ? `/${nameOfFile(bot.rest.join("/"))}` : "";
    found.entered.push({
      entrant: entrantOf(bot, name + suffix, files.filter(isImportable(bot))),
      number,
      origin: label.split("/").at(-2),
    });
  }
  for (const file of files.filter((each) => roles.isBot(each) && !bots.includes(each) && !parts.includes(each)))
    skip(found, file, `${name}'s ${parts.length > 0 ? "work" : "bot"} is taken to be ${bots[0].rest.join("/")}.`);
}

/** Where two have one name, the site's number or the folder tells them apart. */
export function toldApart(handIns: readonly HandIn[]): Entrant[] {
  return handIns.map((handIn) => {
    const { entrant, number, origin } = handIn;
    const namesakes = handIns.filter((other) => other.entrant.name.normalize() === entrant.name.normalize());
    if (number && namesakes.some((other) => other.number !== number))
      return { ...entrant, name: `${entrant.name} (${number})` };
    if (origin && namesakes.some((other) => other.origin && other.origin !== origin))
      return { ...entrant, name: `${origin}/${entrant.name}` };
    return entrant;
  });
}
