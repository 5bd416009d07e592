import headless from "@xterm/headless";
import { TelnetReader } from "../../src/sessions/telnet";

/** A real terminal emulator behind the least of a telnet client. */
export class Terminal {
  private readonly emulator;
  private readonly telnet = new TelnetReader();
  private isCursorShown = true;

  constructor(cols = 80, rows = 24) {
    this.emulator = new headless.Terminal({ cols, rows, allowProposedApi: true });
    // The emulator does not tell whether its cursor shows.
    for (const final of ["h", "l"]) {
      this.emulator.parser.registerCsiHandler({ prefix: "?", final }, (modes) => {
        if (modes.includes(25)) this.isCursorShown = final === "h";
        return false;
      });
    }
  }

  write(data) {
    this.emulator.write(this.telnet.read(Buffer.from(data)));
  }

  /** Resolves once all that was written has been drawn. */
  async drawn() {
    await new Promise((resolve) => this.emulator.write("", resolve));
    return this;
  }

  resize(cols, rows) {
    this.emulator.resize(cols, rows);
  }

  /** The screen as a person would copy it, without the spaces at the ends of lines. */
  get text() {
    const { active } = this.emulator.buffer;
    const rows = Array.from({ length: this.emulator.rows }, (_, row) => active.getLine(active.baseY + row));
    return rows.map((row) => `${row.translateToString().trimEnd()}\n`).join("");
  }

  /** The background of each cell that has one. */
  get colours() {
    const { cols, rows, buffer } = this.emulator;
    const colours = new Map();
    for (let at = 0; at < cols * rows; at++) {
      const cell = buffer.active.getLine(Math.floor(at / cols)).getCell(at % cols);
      if (!cell.isBgDefault()) colours.set(at, cell.getBgColor());
    }
    return colours;
  }

  cellsOf(colour) {
    return [...this.colours].filter(([, each]) => each === colour).map(([cell]) => cell);
  }

  /** Whether screen, cursor, wrapping and colours are as a shell expects them. */
  async isRestored() {
    this.write("\r\n?");
    await this.drawn();
    const { buffer, modes } = this.emulator;
    return buffer.active.type === "normal" && modes.wraparoundMode && this.isCursorShown && this.colours.size === 0;
  }
}
