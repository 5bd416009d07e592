import type { World } from "../../games/snake/world";

/** The alternate screen, with no cursor, and no wrapping, which would scroll at the bottom right cell. */
export const ENTER_SCREEN = "\x1b[?1049h\x1b[?25l\x1b[?7l";
export const RESTORE_SCREEN = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";
const CLEAR = "\x1b[0m\x1b[2J";

// Backgrounds are colours of the terminal's 256.
const GROUND = 0;
const FOOD = 1;
/** Yellow, and only on a player's own screen. */
export const OWN_MARK = 226;

/** One for each of the 64 ids: no reds or yellows, nothing near black or white, and neighbours far apart. */
const SNAKE_COLOURS: readonly number[] = (() => {
  const colours: number[] = [];
  for (let step = 0; step < 216; step++) {
    const cube = (17 + step * 47) % 216;
    const [red, green, blue] = [Math.floor(cube / 36), Math.floor(cube / 6) % 6, cube % 6];
    const brightness = red + 2 * green + blue / 2;
    const isVivid = Math.max(red, green, blue) - Math.min(red, green, blue) >= 2;
    if (isVivid && brightness >= 4 && brightness <= 12 && red < Math.max(green, blue + 2)) colours.push(16 + cube);
  }
  return colours;
})();

/** Each cell's background. `marked` cells are drawn in `OWN_MARK`. */
export function backgrounds({ width, height, snakes, food }: World, marked: readonly number[]): Uint8Array {
  const colours = new Uint8Array(width * height);
  for (const cell of food) colours[cell] = FOOD;
  for (const { id, body } of snakes) for (const cell of body) colours[cell] = SNAKE_COLOURS[id];
  for (const cell of marked) colours[cell] = OWN_MARK;
  return colours;
}

/** Knows what one terminal shows, and writes only what differs. The text never changes, only its backgrounds. */
export class Screen {
  private shown: Uint8Array | undefined;

  constructor(private readonly ground: readonly string[]) {}

  /** After this, the next frame is drawn whole. */
  forget(): void {
    this.shown = undefined;
  }

  frame(colours: Uint8Array): string {
    const { shown, ground } = this;
    const width = ground[0].length;
    let text = shown ? "" : CLEAR;
    let pen = GROUND;
    let cursor = -1;
    for (let cell = 0; cell < colours.length; cell++) {
      if (shown?.[cell] === colours[cell]) continue;
      const row = Math.floor(cell / width);
      const column = cell % width;
      if (cell !== cursor || column === 0) text += `\x1b[${row + 1};${column + 1}H`;
      if (colours[cell] !== pen) text += colours[cell] === GROUND ? "\x1b[m" : `\x1b[48;5;${colours[cell]}m`;
      text += ground[row][column];
      pen = colours[cell];
      cursor = cell + 1;
    }
    this.shown = colours;
    return pen === GROUND ? text : `${text}\x1b[m`;
  }

  /** Replaces the game with lines of text. */
  page(lines: readonly string[]): string {
    this.forget();
    return CLEAR + lines.map((line, row) => `\x1b[${row + 1};1H${line}`).join("");
  }
}
