// The snake quine, as a person would write it. `generate.ts` minifies this file and pours it around a picture, so every
// character counts: hence one file, bare numbers and no helpers that are used only once. docs/quine.md tells the trick.
import type { Socket } from "node:net";

/** The shell that `layout.ts` puts around this program: its function, and the raw text that it was called with. */
declare const q: () => void;
declare const t: string;

/** A terminal that shows the game, with the background that each of its cells has now. */
interface Viewer {
  out: Socket | NodeJS.WriteStream;
  shown: number[];
}

interface Player extends Viewer {
  out: Socket;
  colour: number;
  /** Cells, head first. A cell is `row * 80 + column`. */
  body: number[];
  /** The heading, then up to three queued turns. 0 to 3 are up, down, right and left; −1 is resting. */
  turns: number[];
}

// The program may hold no backtick, as it lives inside a template literal.
const source = "(" + q + ")\x60" + t + "\x60\n";
const { argv, stdin, stdout } = process;
const [, , target = "1234", address = "127.0.0.1"] = argv;
const ESC = "\x1b[";
/** The alternate screen, no cursor, and no wrapping, which would scroll at the last cell; then all three undone. */
const ENTER = ESC + "?1049h" + ESC + "?25;7l";
const RESTORE = ESC + "m" + ESC + "?25;7h" + ESC + "?1049l";

if (!argv[2] && !stdout.isTTY) stdout.write(source);
else {
  import("net").then((net) => {
    const cells = source.match(/./g) as string[];
    let players: Player[] = [];
    let food: number[] = [];
    let joined = 0;
    const host: Viewer = { out: stdout, shown: [] };

    /** Called with a signal's name, a key or an error. Only an error has a message. */
    const quit = (cause: unknown): void => {
      const { message } = cause as Error;
      players.map(leave);
      stdout.write(RESTORE + (message ? message + "\n" : ""));
      process.exit(message ? 1 : 0);
    };

    const leave = (player: Player): void => {
      players = players.filter((other) => other !== player);
      player.out.end(RESTORE);
    };

    const colourOf = (cell: number): number =>
      players.find((player) => player.body.includes(cell))?.colour ?? +food.includes(cell);

    /** A list of one free cell, or of none when the field is full. */
    const freeCell = (): number[] => {
      const free = [...cells.keys()].filter((cell) => !colourOf(cell));
      return free.splice(Math.random() * free.length, 1);
    };

    const tick = (): void => {
      // All move at once. A head on food keeps its tail.
      players.map(({ body, turns }) => {
        turns.length > 1 && turns.shift();
        const [head] = body;
        const column = head % 80;
        body.unshift((head + ([1840, 80, column > 78 ? -79 : 1, column ? -1 : 79][turns[0]] | 0)) % 1920);
        food.includes(body[0]) || body.pop();
      });
      food = food.filter((cell) => players.every((player) => player.body[0] !== cell));
      // Then every head on another snake dies, all together.
      players
        .filter((player) => players.some((other) => other !== player && other.body.includes(player.body[0])))
        .map(leave);
      food.length < 5 && food.push(...freeCell());

      // Only backgrounds change, and only changed cells are sent. A viewer who does not keep up skips frames.
      const colours = cells.map((_, cell) => colourOf(cell));
      [host, ...players].map(
        ({ out, shown }) =>
          out.writableNeedDrain ||
          out.write(
            colours
              .map((colour, cell) =>
                colour === shown[cell]
                  ? ""
                  : ESC +
                    ((cell / 80 + 1) | 0) +
                    ";" +
                    ((cell % 80) + 1) +
                    "H" +
                    ESC +
                    ((shown[cell] = colour) && "48;5;" + colour) +
                    "m" +
                    cells[cell],
              )
              .join(""),
          ),
      );
    };

    const welcome = (out: Socket): void => {
      const player: Player = { out, shown: [], colour: 27 + ((joined++ * 53) % 150), body: freeCell(), turns: [-1] };
      const drop = (): void => leave(player);
      let previous = 0;
      let isNegotiating = false;
      players.push(player);
      // Telnet: line mode off, and no local echo.
      out.write('\xff\xfd"\xff\xfa"\x01\0\xff\xf0\xff\xfb\x01' + ENTER, "latin1");
      out
        .on("error", drop)
        .on("close", drop)
        .on("data", (bytes: Buffer) => {
          for (let byte of bytes) {
            // After IAC (255) comes a command: 250 opens a subnegotiation, 244 is Ctrl-C. After 251 to 254 comes an option.
            if (previous > 254) {
              // IAC IAC is a plain 255, which is no key and must not open another command.
              byte > 254 ? (byte = 0) : (isNegotiating = byte === 250);
              byte === 244 && drop();
            } else if (!isNegotiating && previous < 251) {
              // Arrows end in "[" or "O" and a letter from A to D. Else try w, s, d and a, in either case.
              const turn = previous === 91 || previous === 79 ? byte - 65 : [119, 115, 100, 97].indexOf(byte | 32);
              turn >> 2 || turn === player.turns.at(-1) || player.turns.length > 3 || player.turns.push(turn);
              (byte === 3 || byte === 4) && drop();
            }
            previous = byte;
          }
        });
      player.body.length || drop();
    };

    process.on("SIGINT", quit).on("SIGTERM", quit).on("uncaughtException", quit);
    const [remote, port] = target.split(":");
    if (port) {
      // The client. Telnet's commands come first and are no UTF-8, so all up to the last broken character is dropped.
      const server = net.connect(+port, remote).on("close", quit);
      server.on("data", (bytes: Buffer) => stdout.write((bytes + "").replace(/^.*\ufffd./s, "")));
      stdin.setRawMode?.(true);
      stdin.on("data", (keys: Buffer) => (keys.includes(3) ? quit(keys) : server.write(keys)));
    } else {
      stdout.write(ENTER);
      net.createServer(welcome).listen(+target, address);
      setInterval(tick, 100);
    }
  });
}
