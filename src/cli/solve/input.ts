import { createReadStream } from "node:fs";
import { MAX_INPUT_BYTES, readBoards, TOO_LARGE } from "../../games/puzzle/reader/boards";
import { causeOf, EXIT_BAD_INPUT, Failure } from "../failure";

/** What Windows saves as "ANSI" in Korea, in Japan and in the West, and the console's code page with its borders. */
const LEGACY_ENCODINGS = ["euc-kr", "shift_jis", "windows-1252", "ibm866"];

export function nameOf(file: string): string {
  return file === "-" ? "standard input" : file;
}

export async function readText(file: string): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
      size += chunk.length;
      if (size > MAX_INPUT_BYTES) break;
      chunks.push(chunk);
    }
  } catch (error) {
    throw new Failure(`${nameOf(file)} cannot be read: ${causeOf(error)}.`, EXIT_BAD_INPUT);
  }
  if (size > MAX_INPUT_BYTES) throw new Failure(`${nameOf(file)}: ${TOO_LARGE}`, EXIT_BAD_INPUT);
  return decode(Buffer.concat(chunks));
}

function decode(bytes: Buffer): string {
  const wide = wideEncodingOf(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  const text = new TextDecoder().decode(bytes);
  if (!text.includes("\ufffd")) return text;
  // Digits and spaces have other bytes in each of these, so a wrong one gives no board rather than a wrong board.
  for (const encoding of LEGACY_ENCODINGS) {
    const legacy = new TextDecoder(encoding).decode(bytes);
    if (readsWhole(legacy)) return legacy;
  }
  return text;
}

/** UTF-16, known by its mark or by the zero byte in every ASCII character. */
function wideEncodingOf(bytes: Buffer): string | undefined {
  if (bytes.length < 2) return undefined;
  const start = bytes.readUInt16BE();
  if (start === 0xfffe || bytes[1] === 0) return "utf-16le";
  return start === 0xfeff || bytes[0] === 0 ? "utf-16be" : undefined;
}

function readsWhole(text: string): boolean {
  for (const found of readBoards(text)) if (!found.ok) return false;
  return true;
}
