// A maze and its search on a canvas. The larger the cells, the more is written on them.
import { isEnd, type Plan } from "../../games/mazes/edit";
import { OPEN, type Point, WALL } from "../../games/mazes/maze";
import { pathOfJumps } from "../../games/mazes/path";
import { nodeOn, type Scene, standingOf } from "../../games/mazes/scene";
import { NONE } from "../../search/nodes";
import type { Palette } from "../../shell/ui/usePalette";

type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** The least size of a cell, in CSS pixels, that has lines round it, one figure on it, and all three. */
const [LINED, ONE_FIGURE, ALL_FIGURES] = [7, 22, 31];
/** The frontier is bright in both themes. */
const ON_WAITING = "#3a2800";
const LEAST_END_RADIUS = 8;
/** More lines than this would hide the maze. */
const MOST_JUMPS = 500;

/** What orders a search's frontier. With `g`, it has no estimates. */
export interface Measure {
  readonly name: "g" | "h" | "f";
  readonly weight: number;
}

export interface Picture extends Plan {
  readonly scene?: Scene;
  readonly measure: Measure;
  /** A pixel for each cell. */
  readonly coloured: OffscreenCanvas;
  readonly palette: Palette;
  /** The cell that the keyboard is on. */
  readonly cursor?: number;
}

/** Where the maze lies in a view of some width and height: its top left corner, and the size of a cell. */
export interface Frame {
  readonly left: number;
  readonly top: number;
  readonly cell: number;
  readonly width: number;
  readonly height: number;
}

/** The columns and rows in sight, without `right` and `bottom`. */
type Sight = Readonly<Record<"left" | "top" | "right" | "bottom", number>>;

export function figuresOf({ trace }: Scene, node: number, { weight }: Measure): Record<Measure["name"], number> {
  return { g: trace.g[node], h: trace.h[node], f: trace.g[node] + weight * trace.h[node] };
}

export function endRadius(cell: number): number {
  return Math.max(LEAST_END_RADIUS, 0.42 * cell);
}

export function paintMaze(context: Context, picture: Picture, frame: Frame): void {
  const { maze, ends, scene, coloured, palette, cursor } = picture;
  const { cell } = frame;
  const sight = {
    left: Math.max(0, Math.floor(-frame.left / cell)),
    top: Math.max(0, Math.floor(-frame.top / cell)),
    right: Math.min(maze.width, Math.ceil((frame.width - frame.left) / cell)),
    bottom: Math.min(maze.height, Math.ceil((frame.height - frame.top) / cell)),
  };
  const middleOf = (at: number): Point => [
    ((at % maze.width) + 0.5) * cell,
    (Math.floor(at / maze.width) + 0.5) * cell,
  ];
  context.save();
  context.translate(frame.left, frame.top);
  context.imageSmoothingEnabled = cell * context.getTransform().a < 2;
  const part = [sight.left, sight.top, sight.right - sight.left, sight.bottom - sight.top] as const;
  context.drawImage(coloured, ...part, part[0] * cell, part[1] * cell, part[2] * cell, part[3] * cell);
  paintLines(context, picture, sight, cell);
  Object.assign(context, { textAlign: "center", textBaseline: "middle", lineJoin: "round", lineCap: "round" });
  if (scene?.trace.setup.algorithm === "jps") paintJumps(context, scene, middleOf, palette);
  if (scene) paintWay(context, Array.from(scene.way, middleOf), picture, cell);
  if (cell >= LINED) paintCells(context, picture, sight, cell);
  for (const goal of ends.goals) paintEnd(context, middleOf(goal), "G", palette.bad, palette, cell);
  paintEnd(context, middleOf(ends.start), "S", palette.good, palette, cell);
  if (scene && !scene.isLast) outline(context, middleOf(scene.trace.cells[scene.current]), palette.text, cell);
  if (cursor !== undefined) outline(context, middleOf(cursor), palette.o, cell + 4);
  context.restore();
}

function paintLines(context: Context, { maze, palette }: Picture, sight: Sight, cell: number): void {
  const [left, top, right, bottom] = [sight.left, sight.top, sight.right, sight.bottom].map((edge) => edge * cell);
  context.fillStyle = palette.edge;
  context.globalAlpha = 0.25;
  for (let x = sight.left; cell >= LINED && x <= sight.right; x++)
    context.fillRect(x * cell - 0.5, top, 1, bottom - top);
  for (let y = sight.top; cell >= LINED && y <= sight.bottom; y++)
    context.fillRect(left, y * cell - 0.5, right - left, 1);
  context.globalAlpha = 1;
  Object.assign(context, { strokeStyle: palette.edge, lineWidth: 1 });
  context.strokeRect(0, 0, maze.width * cell, maze.height * cell);
}

/** A line to each jump point from the one that reached it. */
function paintJumps(context: Context, scene: Scene, middleOf: (cell: number) => Point, palette: Palette): void {
  const { trace, step } = scene;
  const { cells, parents, joins, setup } = trace;
  if (cells.length > MOST_JUMPS) return;
  context.beginPath();
  for (let node = 1; node < cells.length && joins[node] <= step; node++) {
    if (nodeOn(scene, cells[node]) !== node) continue;
    const [from, ...rest] = pathOfJumps(trace, [cells[parents[node]], cells[node]], setup.moves).map(middleOf);
    context.moveTo(...from);
    for (const point of rest) context.lineTo(...point);
  }
  Object.assign(context, { strokeStyle: palette.cool, lineWidth: 1.25 });
  context.stroke();
}

/** Under figures, it is a broad band that they can be read on. */
function paintWay(context: Context, points: readonly Point[], { palette }: Picture, cell: number): void {
  context.beginPath();
  let last: Point = [-Infinity, -Infinity];
  for (const point of points) {
    // A path of a hundred thousand cells is slow to stroke, and bends of less than a pixel or two cannot be seen.
    if (Math.abs(point[0] - last[0]) + Math.abs(point[1] - last[1]) < 2 && point !== points.at(-1)) continue;
    context.lineTo(...point);
    last = point;
  }
  const hasFigures = cell >= ONE_FIGURE;
  context.lineWidth = hasFigures ? 0.5 * cell : Math.max(1.5, 0.3 * cell);
  context.strokeStyle = palette.panel;
  if (hasFigures) context.stroke();
  context.strokeStyle = palette.o;
  context.globalAlpha = hasFigures ? 0.42 : 1;
  context.stroke();
  context.globalAlpha = 1;
}

/** The frontier is outlined as well as coloured, and costly ground has its cost until the search gets there. */
function paintCells(
  context: Context,
  { maze, ends, scene, measure, palette }: Picture,
  sight: Sight,
  cell: number,
): void {
  const hasDecimals = scene?.trace.setup.moves === 8;
  const hasAll = cell >= ALL_FIGURES * (hasDecimals ? 1.6 : 1) && measure.name === "f";
  const large = { size: hasAll ? 0.34 : 0.4, weight: 600, words: [] as Word[] };
  const small = { size: 0.25, weight: 400, words: [] as Word[] };
  context.beginPath();
  for (let y = sight.top; y < sight.bottom; y++) {
    for (let x = sight.left; x < sight.right; x++) {
      const cost = maze.cells[y * maze.width + x];
      const node = scene && cost !== WALL ? nodeOn(scene, y * maze.width + x) : NONE;
      const isWaiting = scene && node !== NONE && standingOf(scene, node) === "waiting";
      if (isWaiting) context.rect(x * cell + 1, y * cell + 1, cell - 2, cell - 2);
      if (cell < ONE_FIGURE || isEnd(ends, y * maze.width + x)) continue;
      if (!scene || node === NONE) {
        if (cost > OPEN) large.words.push([`×${cost}`, x + 0.5, y + 0.53, palette.muted]);
        continue;
      }
      const figures = figuresOf(scene, node, measure);
      const ink = isWaiting ? ON_WAITING : palette.text;
      large.words.push([short(figures[measure.name]), x + 0.5, y + (hasAll ? 0.68 : 0.53), ink]);
      if (hasAll)
        small.words.push([short(figures.g), x + 0.27, y + 0.25, ink], [short(figures.h), x + 0.73, y + 0.25, ink]);
    }
  }
  Object.assign(context, { strokeStyle: "#b56500", lineWidth: Math.min(1.5, cell / 10) });
  context.stroke();
  for (const { size, weight, words } of [large, small]) {
    context.font = fontOf(weight, size * cell);
    for (const [text, x, y, ink] of words) {
      context.fillStyle = ink;
      context.fillText(text, x * cell, y * cell, (words === small.words ? 0.42 : 0.86) * cell);
    }
  }
}

/** With its place in cells, and its colour. */
type Word = readonly [text: string, x: number, y: number, ink: string];

function short(figure: number): string {
  return String(figure < 100 ? Math.round(figure * 10) / 10 : Math.round(figure));
}

export function fontOf(weight: number, size: number): string {
  return `${weight} ${Math.round(size)}px Inter, system-ui, sans-serif`;
}

function paintEnd(
  context: Context,
  [x, y]: Point,
  letter: string,
  colour: string,
  palette: Palette,
  cell: number,
): void {
  const radius = endRadius(cell);
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  Object.assign(context, { fillStyle: colour, strokeStyle: palette.panel, lineWidth: 2 });
  context.fill();
  context.stroke();
  Object.assign(context, { fillStyle: palette.panel, font: fontOf(700, 1.2 * radius) });
  context.fillText(letter, x, y + 0.08 * radius);
}

function outline(context: Context, [x, y]: Point, colour: string, cell: number): void {
  const side = Math.max(cell, 8);
  Object.assign(context, { strokeStyle: colour, lineWidth: Math.min(3, side / 4) });
  context.strokeRect(x - side / 2, y - side / 2, side, side);
}
