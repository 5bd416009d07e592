import { fail, ok, type Result } from "../../games/result";

const MAX_FILE_BYTES = 64 * 1024 * 1024;

export async function readFile(file: File): Promise<Result<string>> {
  if (file.size > MAX_FILE_BYTES) return fail("it is larger than 64 MiB.");
  return file.text().then(ok, () => fail("the browser could not read it."));
}
