import { fail, ok, type Result } from "../../common/result";
import type { Platform } from "./platform";

export const MAX_FILE_BYTES = 64 * 1024 * 1024;

export async function readFile(file: File): Promise<Result<string>> {
  if (file.size > MAX_FILE_BYTES) return fail("it is larger than 64 MiB.");
  return file.text().then(ok, () => fail("the browser could not read it."));
}

/** For a file that a person typed or a spreadsheet saved, which need not be UTF-8. */
export async function readTypedFile(file: File, mostBytes: number): Promise<Result<string>> {
  if (file.size > mostBytes) return fail(`it is larger than ${(mostBytes / 1024).toLocaleString("en")} KiB.`);
  return Promise.all([import("../../common/encoding"), file.arrayBuffer()]).then(
    ([{ textOf }, bytes]) => ok(textOf(new Uint8Array(bytes))),
    () => fail("the browser could not read it."),
  );
}

/** Excel reads a CSV file as UTF-8 only if it begins with a byte-order mark. */
export function downloadCsv(download: Platform["download"], name: string, csv: string): void {
  download(name, `\ufeff${csv}`, "text/csv");
}
