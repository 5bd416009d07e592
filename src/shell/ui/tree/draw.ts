import type { Bounds } from "../bounds";
import type { Palette } from "../usePalette";
import { type Layout, NODE_HEIGHT, NODE_WIDTH, type Placed, type Tone } from "./layout";

export interface Outline {
  readonly colour: string;
  readonly width: number;
  readonly isDashed?: boolean;
}

/** What a tree is drawn with, so that the canvas and the exported SVG show the same. */
export interface Pen {
  /** Four numbers a line. */
  lines(ends: readonly number[], outline: Outline): void;
  box(x: number, y: number, width: number, height: number, fill: string, outline?: Outline): void;
  text(text: string, x: number, y: number, size: number, colour: string): void;
}

/** Below this scale text is too small to read, and nodes are plain blocks. That keeps thousands of them smooth. */
const READABLE_SCALE = 0.35;
const BOARD = 66;
const LARGEST_LETTERED = 5;

/** Below this scale a tree shrinks only in width, or a large one would flatten into a line. Its whole height then shows. */
export function flattestScale({ box }: Layout, height: number): number {
  return Math.min(READABLE_SCALE, height / (box.bottom - box.top));
}

/** `stretch` spreads the rows apart. */
export function drawTree(
  pen: Pen,
  { placed }: Layout,
  palette: Palette,
  view: Bounds,
  scale: number,
  stretch = 1,
): void {
  const hairline = 1 / Math.min(scale, 1);
  const edges = { plain: [] as number[], lit: [] as number[] };
  for (const { data: node, x, y, parent } of placed) {
    if (!parent || y < view.top || parent.y > view.bottom) continue;
    if (Math.max(x, parent.x) < view.left || Math.min(x, parent.x) > view.right) continue;
    const isLit = node.tone === "path" || node.tone === "current";
    edges[isLit ? "lit" : "plain"].push(parent.x, (parent.y + NODE_HEIGHT) * stretch, x, y * stretch);
  }
  pen.lines(edges.plain, { colour: palette.edge, width: hairline * 0.6 });
  pen.lines(edges.lit, { colour: palette.accent, width: hairline * 2.5 });

  const outlines: Record<Tone, Outline> = {
    plain: { colour: palette.line, width: 1 },
    waiting: { colour: palette.text, width: 1.5 },
    current: { colour: palette.accent, width: 4 },
    path: { colour: palette.accent, width: 2 },
    faded: { colour: palette.edge, width: 1, isDashed: true },
  };
  for (const each of placed) {
    const { data: node, x, y } = each;
    if (x + NODE_WIDTH < view.left || x - NODE_WIDTH > view.right || y + NODE_HEIGHT < view.top || y - 20 > view.bottom)
      continue;
    const outline = outlines[node.tone];
    const width = Math.max(NODE_WIDTH, hairline * outline.width * 0.7);
    if (scale >= READABLE_SCALE) drawNode(pen, each, palette, outline);
    else pen.box(x - width / 2, y * stretch, width, NODE_HEIGHT * stretch, outline.colour);
  }
}

function drawNode(pen: Pen, { data: node, x, y }: Placed, palette: Palette, outline: Outline): void {
  const { cells, lines, label, tone } = node;
  const ink = tone === "faded" ? palette.edge : palette.text;
  const isTinted = tone === "current" || tone === "path";
  pen.box(x - NODE_WIDTH / 2, y, NODE_WIDTH, NODE_HEIGHT, isTinted ? palette.tint : palette.panel, outline);
  if (label) {
    pen.box(x - 7, y - 19, 14, 15, palette.panel);
    pen.text(label, x, y - 11, 12, palette.muted);
  }
  const size = Math.sqrt(cells.length);
  const side = BOARD / size;
  cells.forEach((cell, at) => {
    const left = x - BOARD / 2 + (at % size) * side;
    const top = y + 5 + Math.floor(at / size) * side;
    // Letters in cells this small are hard to read, so each side's cells are also filled with its colour.
    const stone = size > LARGEST_LETTERED && tone !== "faded" && { X: palette.x, O: palette.o }[cell];
    if (cell !== "")
      pen.box(left + 0.5, top + 0.5, side - 1, side - 1, stone || (isTinted ? palette.panel : palette.sunken));
    if (cell.trim() !== "")
      pen.text(cell, left + side / 2, top + side / 2 + 0.5, side * 0.62, stone ? palette.panel : ink);
  });
  for (const [row, line] of lines.entries())
    pen.text(line, x, y + BOARD + 15 + row * 14, 11, row === 0 ? ink : palette.muted);
}
