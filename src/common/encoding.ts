import Encoding from "encoding-japanese";

/** A file's bytes as text, whichever way Windows or a spreadsheet saved it. The page and the command must agree. */
export function textOf(bytes: Uint8Array): string {
  return Encoding.convert(bytes, { to: "UNICODE", type: "string" });
}
