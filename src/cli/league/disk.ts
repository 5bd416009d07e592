// The files under a path that the teacher gave. Paths are kept as bytes, since a name need not be UTF-8.
import { lstatSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, resolve, sep } from "node:path";
import { fail, ok, type Result } from "../../common/result";
import { isClutter } from "../../league/handIns/fileNames";
import { type Given, HAND_IN_LIMITS, TOO_MANY_FILES } from "../../league/handIns/unpack";
import { nameOfBytes } from "../../league/handIns/zip";
import { causeOf } from "../failure";

export function filesUnder(top: string): Result<Given[]> {
  const files: Given[] = [];

  function visit(place: Buffer, path: readonly string[]): void {
    const unreadable = (reason: string): void => {
      files.push({ path, size: 0, read: () => Promise.reject(new Error(reason)) });
    };
    try {
      // A link inside a student's folder could lead to another's.
      const stats = path.length > 2 ? lstatSync(place) : statSync(place);
      if (stats.isFile()) files.push({ path, size: stats.size, read: async () => read(place) });
      else if (!stats.isDirectory()) unreadable("it is not an ordinary file");
      else if (path.length <= HAND_IN_LIMITS.depth) {
        for (const bytes of readdirSync(place, "buffer")) {
          const name = nameOfBytes(bytes);
          if (!isClutter(name) && files.length <= HAND_IN_LIMITS.files)
            visit(Buffer.concat([place, Buffer.from(sep), bytes]), [...path, name]);
        }
      }
    } catch (error) {
      unreadable(causeOf(error));
    }
  }

  visit(Buffer.from(top), [basename(resolve(top))]);
  return files.length > HAND_IN_LIMITS.files ? fail(TOO_MANY_FILES) : ok(files);
}

function read(place: Buffer): Uint8Array {
  try {
    return readFileSync(place);
  } catch (error) {
    throw new Error(causeOf(error));
  }
}
