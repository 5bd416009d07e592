import { range } from "../../common/range";
import { MAX_COST, OPEN, WALL } from "../../games/mazes/maze";
import type { Palette } from "../../shell/ui/usePalette";

type Rgb = readonly number[];

/** From the cheapest to the costliest. The frontier is warm and what is expanded cool, in both themes. */
const WAITING: readonly Rgb[] = [
  [255, 224, 102],
  [255, 169, 64],
];
const EXPANDED: readonly Rgb[] = [
  [32, 201, 151],
  [51, 140, 240],
  [160, 100, 235],
];
const MUD: Rgb = [150, 105, 55];
export const SHADES = 64;

export interface Colours {
  /** For a legend: CSS colours, from the cheapest to the costliest. */
  readonly ramps: Readonly<Record<"waiting" | "expanded", readonly string[]>>;
  /** A pixel for each cost of ground, with `WALL`. */
  readonly ground: Uint32Array;
  /** A pixel for each shade on each cost of ground. A wall stays a wall, though a search from before it passed there. */
  readonly waiting: Uint32Array;
  readonly expanded: Uint32Array;
}

const mix = (from: Rgb, to: Rgb, share: number): Rgb => from.map((part, at) => part + (to[at] - part) * share);
const rgbOf = (colour: string): Rgb => (colour.match(/[\d.]+/g) ?? []).slice(0, 3).map(Number);

function ramp(stops: readonly Rgb[]): Rgb[] {
  return range(SHADES).map((shade) => {
    const place = (shade / SHADES) * (stops.length - 1);
    return mix(stops[Math.floor(place)], stops[Math.floor(place) + 1], place % 1);
  });
}

export function coloursOf(palette: Palette): Colours {
  const panel = rgbOf(palette.panel);
  const ground = range(MAX_COST + 1).map((cost) =>
    cost === WALL ? mix(panel, rgbOf(palette.text), 0.8) : mix(panel, MUD, cost === OPEN ? 0 : 0.2 + cost / 20),
  );
  const over = (stops: readonly Rgb[], share: number): Rgb[][] =>
    ground.map((under, cost) =>
      ramp(stops).map((shade) => mix(under, shade, cost === WALL ? 0 : cost === OPEN ? share : 0.55 * share)),
    );
  const [waiting, expanded] = [over(WAITING, 1), over(EXPANDED, 0.38)];
  return {
    ramps: { waiting: waiting[OPEN].map(cssOf), expanded: expanded[OPEN].map(cssOf) },
    ground: pixelsOf(ground),
    waiting: pixelsOf(waiting.flat()),
    expanded: pixelsOf(expanded.flat()),
  };
}

const cssOf = (colour: Rgb): string => `rgb(${colour.map(Math.round).join(" ")})`;

/** As four bytes of an image's data read, on any machine. */
function pixelsOf(colours: readonly Rgb[]): Uint32Array {
  return new Uint32Array(Uint8ClampedArray.from(colours.flatMap((colour) => [...colour, 255])).buffer);
}
