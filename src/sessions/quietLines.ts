import { quote } from "../common/text";
import { ProtocolError } from "./session";

/** Counts the lines that give a client nothing to answer, so that a server that only babbles is given up on. */
export class QuietLines {
  private count = 0;

  constructor(private readonly most: number) {}

  hear(line: string): void {
    if (++this.count > this.most) {
      throw new ProtocolError(`it sent ${this.most} lines with nothing to answer, the last ${quote(line)}`);
    }
  }

  reset(): void {
    this.count = 0;
  }
}
