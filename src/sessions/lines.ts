const MAX_LINE_BYTES = 128 * 1024;
export const LINE_TOO_LONG = "This line is longer than 128 KiB.";

/** Cuts text that arrives in any pieces into lines, which may end in LF, CR LF or CR NUL. */
export class LineReader {
  /** Set for good once a line passes `MAX_LINE_BYTES`. The lines before it are still returned. */
  hasOverflowed = false;
  private pending = "";
  private pendingBytes = 0;
  private followsReturn = false;

  read(text: string): string[] {
    const lines: string[] = [];
    let start = 0;
    for (let at = 0; at < text.length && !this.hasOverflowed; at++) {
      const code = text.charCodeAt(at);
      if (this.followsReturn && (code === 10 || code === 0)) {
        start = at + 1;
      } else if (code === 10 || code === 13) {
        lines.push(this.pending + text.slice(start, at));
        this.pending = "";
        this.pendingBytes = 0;
        start = at + 1;
      } else {
        this.pendingBytes += utf8Bytes(code);
        this.hasOverflowed = this.pendingBytes > MAX_LINE_BYTES;
      }
      this.followsReturn = code === 13;
    }
    this.pending = this.hasOverflowed ? "" : this.pending + text.slice(start);
    return lines;
  }

  /** At the end of the input: the last line, if it had no line ending. */
  end(): string[] {
    return this.pending === "" ? [] : this.read("\n");
  }
}

/** Each half of a surrogate pair counts for two. */
function utf8Bytes(code: number): number {
  return code < 0x80 ? 1 : code < 0x800 || (code >= 0xd800 && code <= 0xdfff) ? 2 : 3;
}
