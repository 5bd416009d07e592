import { createReadStream, fstatSync, readFileSync, statSync } from "node:fs";
import { textOf } from "../common/encoding";
import { causeOf, EXIT_BAD_INPUT, Failure } from "./failure";

export function nameOf(file: string): string {
  return file === "-" ? "standard input" : file;
}

/** A reader's fault, with the file's name before it. */
export function faultIn(file: string, error: string): Failure {
  return new Failure(`${nameOf(file)}${error.startsWith("line") ? "," : ":"} ${error}`, EXIT_BAD_INPUT);
}

export async function readText(file: string, mostMib = 16): Promise<string> {
  const most = mostMib * 2 ** 20;
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of chunksOf(file, most)) {
      size += chunk.length;
      if (size > most) break;
      chunks.push(chunk);
    }
  } catch (error) {
    throw new Failure(`${nameOf(file)} cannot be read: ${causeOf(error)}.`, EXIT_BAD_INPUT);
  }
  if (size > most) throw faultIn(file, `the input is larger than ${mostMib} MiB, which is the limit.`);
  return textOf(Buffer.concat(chunks));
}

/** A plain file is read at once, which spares the loading of streams. */
function chunksOf(file: string, most: number): Iterable<Buffer> | AsyncIterable<Buffer> {
  const stats = file === "-" ? fstatSync(0) : statSync(file);
  if (stats.isFile() && stats.size <= most) return [readFileSync(file === "-" ? 0 : file)];
  return file === "-" ? process.stdin : createReadStream(file);
}
