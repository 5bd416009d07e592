import { StringDecoder } from "node:string_decoder";
import { LineReader } from "../sessions/lines";
import { type TelnetCommand, TelnetReader } from "../sessions/telnet";

/** Lines from a socket's bytes: UTF-8, split anywhere, with telnet commands in between. */
export class SocketLines extends LineReader {
  private readonly telnet = new TelnetReader();
  private readonly decoder = new StringDecoder("utf8");

  readBytes(bytes: Uint8Array, onCommand?: (command: TelnetCommand) => void): string[] {
    return this.read(this.decoder.write(this.telnet.read(bytes, onCommand)));
  }
}
