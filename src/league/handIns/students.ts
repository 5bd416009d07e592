// Whose each file is. docs/contest.md gives the rules.
import { isZip, parseSiteName } from "./fileNames";
import { isCode, type Placed, type Roles } from "./roles";

export interface Student {
  readonly name: string;
  /** The course site's number for the student. */
  readonly number?: string;
  /** The path of the folder, or the name that the site gave it. */
  readonly label: string;
  /** `rest` is each one's path in the student's own folder. */
  readonly files: Placed[];
}

export interface Division {
  readonly students: Student[];
  /** Files in nobody's folder, each of which stands alone. */
  readonly loose: Placed[];
}

const stepIn = (file: Placed): Placed => ({ ...file, rest: file.rest.slice(1) });

function foldersIn(files: readonly Placed[]): Student[] {
  const folders = new Map<string, Student>();
  for (const file of files.filter(({ rest }) => rest.length > 1)) {
    const [name] = file.rest;
    const label = file.path.slice(0, 1 - file.rest.length).join("/");
    if (!folders.has(name)) folders.set(name, { name: name.replace(/\.zip$/i, ""), label, files: [] });
    folders.get(name)?.files.push(stepIn(file));
  }
  return [...folders.values()];
}

/** Takes out the files that a course site has named, at any depth. */
function bySite(files: readonly Placed[]): Division {
  const students = new Map<string, Student>();
  const loose: Placed[] = [];
  for (const file of files) {
    const at = file.path.findIndex(parseSiteName);
    const site = parseSiteName(file.path[at] ?? "");
    if (!site) {
      loose.push(file);
      continue;
    }
    const { student: name, number, own } = site;
    const key = `${number} ${name}`;
    if (!students.has(key)) students.set(key, { name, number, label: file.path.slice(0, at + 1).join("/"), files: [] });
    const rest = [own, ...file.path.slice(at + 1)].filter(Boolean);
    students.get(key)?.files.push({ ...file, rest: rest.length > 0 ? rest : [name] });
  }
  return { students: [...students.values()], loose };
}

/** Whether a folder holds a class, and not one student's work. */
function isClass({ name, label, files }: Student, roles: Roles, isOnlyFolder: boolean): boolean {
  if (name === "src") return false;
  const bots = files.filter(roles.isBot);
  const folders = foldersIn(bots);
  if (folders.some((folder) => folder.name === "src")) return false;
  if (isZip(label) && bots.length === 1) return false;
  if (!isOnlyFolder) return folders.length > 1 && bots.every(({ rest }) => rest.length > 1);
  return folders.length > 0 || roles.botsAmong(bots.filter(isCode)).length > 1;
}

function byFolder(files: readonly Placed[], roles: Roles): Division {
  const loose = files.filter(({ rest }) => rest.length === 1);
  const folders = foldersIn(files);
  const withCode = folders.filter((folder) => folder.files.some(isCode));
  const isOnlyFolder = withCode.length === 1 && !loose.some(roles.isBot);
  // One folder of folders among students' own is a student who keeps several versions.
  if (!withCode.every((folder) => isClass(folder, roles, isOnlyFolder))) return { students: folders, loose };
  const inner = withCode.map((folder) => byFolder(folder.files, roles));
  return {
    students: [...folders.filter((folder) => !withCode.includes(folder)), ...inner.flatMap((each) => each.students)],
    loose: [...loose, ...inner.flatMap((each) => each.loose)],
  };
}

export function divide(files: readonly Placed[], roles: Roles): Division {
  const site = bySite(files);
  const { students, loose } = byFolder(site.loose, roles);
  return { students: [...site.students, ...students], loose };
}
