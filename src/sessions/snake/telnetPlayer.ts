import { type Death, describeDeath } from "../../games/snake/tick";
import { snakeOf, TICKS_PER_SECOND, type World } from "../../games/snake/world";
import * as telnet from "../telnet";
import { type Policy, TelnetOptions } from "../telnetOptions";
import { type Arena, type ArenaTick, NO_ROOM, type Seat } from "./arena";
import { KeyReader } from "./keys";
import type { Link } from "./link";
import { backgrounds, ENTER_SCREEN, RESTORE_SCREEN, Screen } from "./screen";

const { DO, WILL } = telnet;

const POLICY: Policy = {
  ours: [telnet.ECHO, telnet.SUPPRESS_GO_AHEAD],
  theirs: [telnet.LINE_MODE, telnet.SUPPRESS_GO_AHEAD, telnet.WINDOW_SIZE, telnet.ENVIRONMENT],
};

/** The original's three commands, which turn off line editing and local echo, and then ours. */
function opening(options: TelnetOptions): number[] {
  return [
    ...options.ask(DO, telnet.LINE_MODE),
    ...telnet.subnegotiation(telnet.LINE_MODE, [1, 0]),
    ...options.ask(WILL, telnet.ECHO),
    ...options.ask(WILL, telnet.SUPPRESS_GO_AHEAD),
    ...options.ask(DO, telnet.WINDOW_SIZE),
    ...options.ask(DO, telnet.ENVIRONMENT),
  ];
}

const BLINK_TICKS = 2 * TICKS_PER_SECOND;

/** One terminal in the arena. */
export class TelnetPlayer {
  private readonly reader = new telnet.TelnetReader();
  private readonly options = new TelnetOptions(POLICY);
  private readonly keys = new KeyReader();
  private readonly screen: Screen;
  private readonly stopWatching: () => void;
  private window = { columns: 0, rows: 0 };
  /** Why the player has no snake, until they ask for another. */
  private ending: string | undefined;
  private shownPage = "";
  private age = 0;
  private longest = 0;
  private hasAskedName = false;
  private isClosed = false;

  constructor(
    private readonly arena: Arena,
    private readonly seat: Seat,
    ground: readonly string[],
    private readonly link: Link<string | Uint8Array>,
  ) {
    this.screen = new Screen(ground);
    link.send(Uint8Array.from(opening(this.options)));
    link.send(ENTER_SCREEN);
    this.stopWatching = arena.watch(link.guard((tick: ArenaTick) => this.onTick(tick)));
  }

  get name(): string {
    return this.seat.name;
  }

  receive(bytes: Uint8Array): void {
    for (const key of this.keys.read(this.reader.read(bytes, (command) => this.obey(command)))) {
      if (this.isClosed) return;
      this.link.keepAlive();
      if (key === "quit") this.close();
      else if (key !== "enter") this.seat.turn(key);
      else if (this.ending) this.rejoin();
    }
  }

  /** Every way out passes here, so that the terminal is always restored. */
  close(reason = "Thanks for playing."): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.stopWatching();
    this.seat.leave();
    this.link.send(`${RESTORE_SCREEN}${reason} Your longest snake was ${this.longest}.\r\n`);
    this.link.close(`longest snake ${this.longest}`);
  }

  private rejoin(): void {
    this.ending = undefined;
    this.age = 0;
    this.seat.join();
  }

  private obey(command: telnet.TelnetCommand): void {
    if (command.kind === "command") {
      if (command.code === telnet.INTERRUPT || command.code === telnet.END_OF_FILE) this.close();
    } else if (command.kind === "option") {
      const answer = this.options.answer(command);
      if (answer.length > 0 && !this.link.isCongested()) this.link.send(Uint8Array.from(answer));
      if (command.verb !== WILL || command.option !== telnet.ENVIRONMENT || this.hasAskedName) return;
      this.hasAskedName = true;
      // SEND VAR "USER", which `telnet -l NAME` answers.
      this.link.send(Uint8Array.from(telnet.subnegotiation(telnet.ENVIRONMENT, [1, 0, 85, 83, 69, 82])));
    } else if (command.option === telnet.WINDOW_SIZE && command.bytes.length === 4) {
      const [columnsHigh, columnsLow, rowsHigh, rowsLow] = command.bytes;
      this.window = { columns: columnsHigh * 256 + columnsLow, rows: rowsHigh * 256 + rowsLow };
      this.screen.forget();
      this.shownPage = "";
    } else if (command.option === telnet.ENVIRONMENT) {
      this.seat.rename(userIn(command.bytes));
    }
  }

  private onTick({ world, deaths, refused }: ArenaTick): void {
    const { id } = this.seat;
    const death = deaths.find((each) => each.id === id);
    if (death) this.ending = obituary(death);
    if (refused.includes(id)) this.ending = NO_ROOM;
    this.longest = Math.max(this.longest, death?.length ?? snakeOf(world, id)?.body.length ?? 0);
    this.age++;
    if (this.link.isCongested()) return;

    const page = this.pageInsteadOf(world);
    const isNewPage = (page?.join("\n") ?? "") !== this.shownPage;
    this.shownPage = page?.join("\n") ?? "";
    const text = page
      ? isNewPage && this.screen.page(page)
      : this.screen.frame(backgrounds(world, this.markedCells(world)));
    if (text) this.link.send(text);
  }

  /** A new snake blinks whole; after that its head keeps the mark. */
  private markedCells(world: World): readonly number[] {
    const body = snakeOf(world, this.seat.id)?.body ?? [];
    if (this.age > BLINK_TICKS) return body.slice(0, 1);
    return this.age % 4 < 2 ? body : [];
  }

  private pageInsteadOf({ width, height }: World): string[] | undefined {
    const { columns, rows } = this.window;
    // A size of 0 means that the client does not know.
    if ((columns > 0 && columns < width) || (rows > 0 && rows < height)) {
      return [`This window is ${columns}x${rows}.`, `Snake needs ${width}x${height}.`, "Enlarge it, or Ctrl-C."];
    }
    if (!this.ending) return undefined;
    const scores = this.arena.leaderboard.map(
      ({ name, length }, at) => `  ${String(at + 1).padStart(2)}. ${String(length).padStart(4)}  ${name}`,
    );
    return ["", `  ${this.ending}`, "", "  Longest snakes", ...scores, "", "  Enter joins again. Ctrl-C leaves."];
  }
}

function obituary(death: Death): string {
  return `You ${describeDeath(death)}, at length ${death.length}.`;
}

/** The value of USER in a list of variables, in which the bytes 0 to 3 are markers. */
function userIn(bytes: readonly number[]): string {
  const [, after = ""] = String.fromCharCode(...bytes).split("\x00USER\x01");
  const value = [...after].map((character) => character.charCodeAt(0));
  const end = value.findIndex((byte) => byte <= 3);
  const escaped = value.slice(0, end < 0 ? undefined : end).map((byte) => `%${byte.toString(16).padStart(2, "0")}`);
  try {
    return decodeURIComponent(escaped.join(""));
  } catch {
    return "";
  }
}
