// A zip's list of files. fflate's own reader takes a file's stated size on trust, and inflates for as long as a false
// one goes on, so only its inflater is used. The layout is that of PKWARE's APPNOTE.
import { Inflate } from "fflate";

export interface Zipped {
  readonly name: string;
  readonly size: number;
  /** Throws an error whose message says why it cannot be unpacked. */
  unpack(): Uint8Array;
}

const [END, END_64_LOCATOR, ENTRY] = [0x06054b50, 0x07064b50, 0x02014b50];
const [STORED, DEFLATED] = [0, 8];
const SEE_ZIP_64 = 0xffffffff;
const LONGEST_END = 22 + 0xffff;
/** Deflate packs at most a thousand to one, so a step of this many bytes overshoots little. */
const STEP_BYTES = 1024;
/** Windows' own zips spell names in a DOS code page, whose letters lie where Latin-1 has only control characters. */
const DOS_LETTERS = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑ";

/** A file's name, whether in UTF-8 or from an older system. */
export function nameOfBytes(bytes: Uint8Array): string {
  const text = new TextDecoder().decode(bytes);
  if (!text.includes("\ufffd")) return text;
  return Array.from(bytes, (byte) => DOS_LETTERS[byte - 0x80] ?? String.fromCharCode(byte)).join("");
}

function inflate(packed: Uint8Array, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  let length = 0;
  const inflater = new Inflate((part) => {
    // This throws once there is more than was stated.
    bytes.set(part, length);
    length += part.length;
  });
  for (let at = 0; at < packed.length; at += STEP_BYTES)
    inflater.push(packed.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= packed.length);
  if (length !== size) throw new RangeError();
  return bytes;
}

/** Throws if it is no whole zip. Nothing is unpacked until it is asked for. */
export function* filesInZip(zip: Uint8Array): Generator<Zipped> {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const short = (at: number): number => view.getUint16(at, true);
  const word = (at: number): number => view.getUint32(at, true);
  const long = (at: number): number => Number(view.getBigUint64(at, true));

  let end = zip.length - 22;
  while (word(end) !== END) if (zip.length - --end > LONGEST_END) throw new RangeError();
  const is64 = end >= 20 && word(end - 20) === END_64_LOCATOR;

  for (let at = is64 ? long(long(end - 12) + 48) : word(end + 16); word(at) === ENTRY; ) {
    const [isEncrypted, method] = [short(at + 8) & 1, short(at + 10)];
    const extras = at + 46 + short(at + 28);
    const extrasEnd = extras + short(at + 30);
    let wide = extras;
    while (wide < extrasEnd && short(wide) !== 1) wide += 4 + short(wide + 2);
    let widened = 0;
    const [size, packedSize, header] = [24, 20, 42].map((field) =>
      word(at + field) === SEE_ZIP_64 ? long(wide + 4 + 8 * widened++) : word(at + field),
    );
    yield {
      name: nameOfBytes(zip.subarray(at + 46, extras)),
      size,
      unpack() {
        if (isEncrypted) throw new Error("it is locked with a password");
        if (method !== STORED && method !== DEFLATED) throw new Error("it is packed by an unusual method");
        try {
          const start = header + 30 + short(header + 26) + short(header + 28);
          // Files may overlap, so even the packed bytes count against what was stated.
          const packed = zip.subarray(start, start + Math.min(packedSize, 2 * size + STEP_BYTES));
          return method === STORED ? packed.subarray(0, size) : inflate(packed, size);
        } catch {
          throw new Error("it is damaged");
        }
      },
    };
    at = extrasEnd + short(at + 32);
  }
}
