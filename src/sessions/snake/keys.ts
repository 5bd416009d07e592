import type { Direction } from "../../games/snake/world";

export type Key = Direction | "enter" | "quit";

const ARROWS: Readonly<Record<string, Key>> = { A: "up", B: "down", C: "right", D: "left" };
const PLAIN: Readonly<Record<string, Key>> = {
  w: "up",
  s: "down",
  d: "right",
  a: "left",
  "\r": "enter",
  "\n": "enter",
  "\x03": "quit",
  "\x04": "quit",
};

/** Reads keys from a terminal's bytes, which may be split anywhere. Other escape sequences are passed over whole. */
export class KeyReader {
  private state: "plain" | "escape" | "sequence" = "plain";

  read(bytes: Uint8Array): Key[] {
    const keys: Key[] = [];
    for (const byte of bytes) {
      const key = this.keyOf(String.fromCharCode(byte));
      if (key) keys.push(key);
    }
    return keys;
  }

  private keyOf(character: string): Key | undefined {
    const { state } = this;
    this.state = character === "\x1b" ? "escape" : "plain";
    if (state === "escape" && (character === "[" || character === "O")) this.state = "sequence";
    else if (state !== "sequence" || character < " ") return PLAIN[character.toLowerCase()];
    else if (character < "@") this.state = "sequence";
    else return ARROWS[character];
    return undefined;
  }
}
