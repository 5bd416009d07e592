// Telnet commands (RFC 854) with the options that snake uses: line mode (RFC 1184), echo (RFC 857), window size
// (RFC 1073) and the user's name (RFC 1572).
export const IAC = 255;
export const DONT = 254;
export const DO = 253;
export const WONT = 252;
export const WILL = 251;
const SB = 250;
const SE = 240;
export const INTERRUPT = 244;
export const END_OF_FILE = 236;

export const ECHO = 1;
export const SUPPRESS_GO_AHEAD = 3;
export const TIMING_MARK = 6;
export const WINDOW_SIZE = 31;
export const LINE_MODE = 34;
export const ENVIRONMENT = 39;

/** Longer subnegotiations are cut, so that one that never ends costs nothing. */
const MAX_SUBNEGOTIATION = 256;

export type TelnetCommand =
  | { readonly kind: "command"; readonly code: number }
  | { readonly kind: "option"; readonly verb: number; readonly option: number }
  | { readonly kind: "subnegotiation"; readonly option: number; readonly bytes: readonly number[] };

/** Separates data from commands in bytes that arrive in any pieces. */
export class TelnetReader {
  private state: "data" | "command" | "option" | "sub" | "sub-command" = "data";
  private verb = 0;
  private sub: number[] = [];

  read(bytes: Uint8Array, onCommand?: (command: TelnetCommand) => void): Uint8Array {
    if (this.state === "data" && !bytes.includes(IAC)) return bytes;
    return Uint8Array.from(bytes).filter((byte) => this.isData(byte, onCommand));
  }

  private isData(byte: number, onCommand?: (command: TelnetCommand) => void): boolean {
    const { state } = this;
    this.state = "data";
    switch (state) {
      case "data":
        if (byte === IAC) this.state = "command";
        return byte !== IAC;
      case "command":
        if (byte === IAC) return true;
        this.verb = byte;
        this.sub = [];
        if (byte >= SB) this.state = byte === SB ? "sub" : "option";
        else onCommand?.({ kind: "command", code: byte });
        return false;
      case "option":
        onCommand?.({ kind: "option", verb: this.verb, option: byte });
        return false;
      case "sub":
      case "sub-command":
        if (state === "sub-command" && byte === SE) {
          onCommand?.({ kind: "subnegotiation", option: this.sub[0], bytes: this.sub.slice(1) });
        } else if (state === "sub" && byte === IAC) {
          this.state = "sub-command";
        } else {
          this.state = "sub";
          if (this.sub.length < MAX_SUBNEGOTIATION) this.sub.push(byte);
        }
        return false;
    }
  }
}

export function subnegotiation(option: number, bytes: readonly number[]): number[] {
  return [IAC, SB, option, ...bytes.flatMap((byte) => (byte === IAC ? [IAC, IAC] : [byte])), IAC, SE];
}
