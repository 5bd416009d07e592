// From the files that a teacher gives, wherever they lie, to texts of code.
import { fail, ok, type Result } from "../../common/result";
import { parseDocument } from "../../common/stored/document";
import { figure } from "../../common/words";
import type { Source } from "../../games/bot";
import { BOT_FORMAT } from "../../games/botFormat";
import { LEAGUE_LIMITS } from "../league";
import { isClutter, isZip, languageOfFile, mayBeBot } from "./fileNames";
import { filesInZip } from "./zip";

export const HAND_IN_LIMITS = {
  /** Of a zip, and of all that it unpacks to, with the zips inside it. */
  zipBytes: 256 * 2 ** 20,
  files: 20_000,
  /** Folders within folders. */
  depth: 16,
  /** A site's zip may hold a student's, and that one more. */
  zipDepth: 3,
} as const;

/** A file on a disk, in a browser or in a zip. */
export interface Given {
  readonly path: readonly string[];
  readonly size: number;
  /** Fails with an error whose message says why, in a few words. */
  read(): Promise<Uint8Array>;
}

export type HandedIn = { readonly path: readonly string[] } & (
  | { readonly kind: "script" | "export"; readonly code: Source }
  /** Not code at all, such as a report. */
  | { readonly kind: "other"; readonly reason: string }
  | { readonly kind: "unusable"; readonly reason: string }
);

const NO_BOT = "it is not a .py, .js or .zip file, or an exported bot.";
const ZIP_LIMIT = `${HAND_IN_LIMITS.zipBytes / 2 ** 20} MiB`;
export const TOO_MANY_FILES = `it holds more than ${figure(HAND_IN_LIMITS.files)} files.`;

/** What is left of the limits, for one zip and those in it. */
interface Room {
  bytes: number;
  files: number;
}

async function bytesOf(file: Given): Promise<Result<Uint8Array>> {
  return file.read().then(ok, (error: Error) => fail(`${error.message}.`));
}

async function openZip(zip: Given, room: Room): Promise<Result<Given[]>> {
  if (zip.size > HAND_IN_LIMITS.zipBytes) return fail(`it is larger than ${ZIP_LIMIT}.`);
  const bytes = await bytesOf(zip);
  if (!bytes.ok) return bytes;
  const files: Given[] = [];
  let total = 0;
  try {
    for (const { name, size, unpack } of filesInZip(bytes.value)) {
      const path = name.split(/[/\\]/).filter((part) => !["", ".", ".."].includes(part));
      if (/[/\\]$/.test(name) || path.length === 0 || path.length > HAND_IN_LIMITS.depth || path.some(isClutter))
        continue;
      total += size;
      if (total > room.bytes) return fail(`it unpacks to more than ${ZIP_LIMIT}.`);
      if (files.length === room.files) return fail(TOO_MANY_FILES);
      files.push({ path: [...zip.path, ...path], size, read: async () => unpack() });
    }
  } catch {
    return fail("it is not a whole zip file. Was its download cut short?");
  }
  room.bytes -= total;
  room.files -= files.length;
  return ok(files);
}

async function readCode(file: Given, game: string): Promise<HandedIn> {
  const { path } = file;
  const name = path[path.length - 1];
  const language = languageOfFile(name);
  const refuse = (reason: string): HandedIn => ({ path, kind: language ? "unusable" : "other", reason });
  if (!mayBeBot(name)) return refuse(NO_BOT);
  if (file.size > LEAGUE_LIMITS.sourceBytes)
    return refuse(`it is larger than ${LEAGUE_LIMITS.sourceBytes / 2 ** 20} MiB.`);
  const [bytes, { textOf }] = await Promise.all([bytesOf(file), import("../../common/encoding")]);
  if (!bytes.ok) return refuse(bytes.error);
  const text = textOf(bytes.value);
  if (language) return { path, kind: "script", code: { source: text, ...(language !== "javascript" && { language }) } };
  const bot = parseDocument(BOT_FORMAT, text);
  if (!bot.ok) return refuse(bot.error);
  if (bot.value.kind === game) return { path, kind: "export", code: bot.value };
  return { path, kind: "unusable", reason: `it is a bot for ${bot.value.kind}, not for ${game}.` };
}

/** A zip becomes a folder of its name. It is unpacked in memory, and only as far as it holds code. */
export async function unpackAll(files: readonly Given[], game: string, outer?: Room, depth = 0): Promise<HandedIn[]> {
  const found: HandedIn[] = [];
  const key = ({ path }: Given): string => path.join("/");
  for (const file of files.toSorted((a, b) => Number(key(a) > key(b)) - Number(key(a) < key(b)))) {
    const { path } = file;
    if (!isZip(path[path.length - 1])) {
      found.push(await readCode(file, game));
      continue;
    }
    const room = outer ?? { bytes: HAND_IN_LIMITS.zipBytes, files: HAND_IN_LIMITS.files };
    const inside = depth < HAND_IN_LIMITS.zipDepth ? await openZip(file, room) : fail("it is in too many other zips.");
    if (inside.ok) found.push(...(await unpackAll(inside.value, game, room, depth + 1)));
    else found.push({ path, kind: "unusable", reason: inside.error });
  }
  return found;
}
