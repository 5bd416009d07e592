import type { Plan } from "../../games/snake/roster";
import type { Death } from "../../games/snake/tick";
import {
  DIRECTIONS,
  type Field,
  neighbour,
  pointOf,
  RULEBOOK,
  type Snake,
  snakeOf,
  TERMINAL_FIELD,
  type World,
} from "../../games/snake/world";
import type { Palette } from "../../shell/ui/usePalette";
import { along, disc, type Grid, middleOf } from "./grid";
import { placeLabels } from "./labels";
import { paintPlan } from "./plans";
import { type Glide, headOf, paintDeath, paintSnake, snakeColour } from "./snakes";

export interface Scene {
  readonly world: World;
  /** A tick earlier. */
  readonly before?: World;
  readonly you?: number;
  readonly plan?: Plan;
  readonly deaths?: readonly Death[];
  /** Text to lay under the game, one character a cell. */
  readonly ground?: readonly string[];
  readonly hidesNames?: boolean;
  /** Only a square is shown, and the field slides under the user's snake. */
  readonly isCropped?: boolean;
}

/** What a canvas keeps from one frame to the next. */
export interface Easel {
  ground?: { readonly key: readonly unknown[]; readonly picture: OffscreenCanvas };
  /** The point of the field that is in the middle of a cropped view. */
  centre?: number;
}

/** Whether a phone had better show a part of it. Only a field that wraps can slide. */
export function isTooWide({ rules, width, height }: Field): boolean {
  return !RULEBOOK[rules].hasWalls && width > 1.7 * height;
}

/** Width over height. The terminal's field keeps a terminal's tall cells. */
export function shapeOf({ width, height }: Field, isCropped = false): number {
  return isCropped
    ? 1
    : width / height / (width === TERMINAL_FIELD.width && height === TERMINAL_FIELD.height ? 1.8 : 1);
}

function drawGround(grid: Grid, text: readonly string[] | undefined, palette: Palette): OffscreenCanvas {
  const { field, cellWidth, cellHeight } = grid;
  const picture = new OffscreenCanvas(Math.round(field.width * cellWidth), Math.round(field.height * cellHeight));
  const context = picture.getContext("2d") as OffscreenCanvasRenderingContext2D;
  context.fillStyle = text ? palette.edge : palette.accent;
  context.globalAlpha = text ? 0.28 : 0.055;
  context.font = `${Math.min(cellWidth * 1.5, cellHeight * 0.62)}px ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  // A smaller field shows the middle of the text, where the picture is.
  const [left, top] = [
    Math.max(0, (TERMINAL_FIELD.width - field.width) >> 1),
    Math.max(0, (TERMINAL_FIELD.height - field.height) >> 1),
  ];
  for (let cell = 0; cell < field.width * field.height; cell++) {
    const { x, y } = pointOf(field, cell);
    const line = text?.[(y + top) % text.length];
    if (line) context.fillText(line[(x + left) % line.length], ...middleOf(grid, cell));
    else if ((x + y) % 2 === 0) context.fillRect(x * cellWidth, y * cellHeight, cellWidth, cellHeight);
  }
  return picture;
}

/** The dead snake as it was a tick ago, facing what it struck. */
function ghostOf({ id, cell }: Death, before: World): Snake | undefined {
  const snake = snakeOf(before, id);
  const struck =
    snake && [snake.heading ?? "up", ...DIRECTIONS].find((way) => neighbour(before, snake.body[0], way) === cell);
  return snake && { ...snake, heading: struck ?? snake.heading };
}

function paintNames(
  context: CanvasRenderingContext2D,
  grid: Grid,
  heads: readonly { snake: Snake; head: readonly [number, number] }[],
  you: number | undefined,
  palette: Palette,
): void {
  const size = Math.max(11 * grid.density, Math.min(grid.unit * 0.6, context.canvas.width / 70));
  context.font = `600 ${size}px Inter, system-ui, sans-serif`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  const labels = heads
    .toSorted((a, b) => Number(b.snake.id === you) - Number(a.snake.id === you))
    .map(({ snake: { id, name }, head }) => {
      const text = id === you ? "You" : name;
      return { id, text, head, width: context.measureText(text).width + size * 0.8 };
    });
  const boxes = placeLabels(labels, {
    height: size * 1.4,
    reach: grid.unit * 0.65,
    bounds: [context.canvas.width, context.canvas.height],
  });
  labels.forEach(({ id, text }, at) => {
    const box = boxes[at];
    if (!box) return;
    context.fillStyle = id === you ? palette.accent : palette.panel;
    context.globalAlpha = id === you ? 0.9 : 0.75;
    context.beginPath();
    context.roundRect(box.left, box.top, box.width, box.height, box.height / 2);
    context.fill();
    context.globalAlpha = 1;
    context.fillStyle = id === you ? palette.panel : palette.text;
    context.fillText(text, box.left + box.width / 2, box.top + box.height * 0.53);
  });
}

/** Draws in device pixels. `lag` is the share of the last tick's move that is still to be seen. */
export function paintWorld(
  context: CanvasRenderingContext2D,
  scene: Scene,
  look: { palette: Palette; density: number; lag: number; easel: Easel },
): void {
  const { world, before = world, you, plan, deaths = [], ground, isCropped } = scene;
  const { palette, density, lag, easel } = look;
  const { width, height } = context.canvas;
  const { isAlone } = RULEBOOK[world.rules];
  const cellHeight = height / world.height;
  const cellWidth = isCropped ? cellHeight : width / world.width;
  const grid = { field: world, cellWidth, cellHeight, unit: Math.min(cellWidth, cellHeight), density };
  const span = cellWidth * world.width;
  const colourOf = (id: number): string => snakeColour(world.rules, id, you, palette.accent);
  const glides = world.snakes.map((snake): Glide => ({ snake, before: snakeOf(before, snake.id), lag }));

  const key = [world.width, world.height, cellWidth, cellHeight, ground, palette];
  if (!easel.ground?.key.every((part, at) => part === key[at]))
    easel.ground = { key, picture: drawGround(grid, ground, palette) };
  const yours = glides.find(({ snake }) => snake.id === you);
  const yourLast = snakeOf(before, you);
  easel.centre = yours
    ? headOf(grid, yours)[0]
    : yourLast
      ? middleOf(grid, yourLast.body[0])[0]
      : (easel.centre ?? span / 2);
  const shift = isCropped ? (width / 2 - easel.centre + span) % span : 0;

  context.lineJoin = context.lineCap = "round";
  for (const offset of isCropped ? [shift - span, shift] : [0]) {
    context.save();
    context.translate(offset, 0);
    context.drawImage(easel.ground.picture, 0, 0);
    if (plan) paintPlan(context, grid, plan, palette);
    // What is being eaten stays until the head is there.
    for (const cell of lag > 0.5 ? before.food : world.food) {
      disc(context, middleOf(grid, cell), grid.unit * 0.36, palette.bad);
      disc(context, along(middleOf(grid, cell), [-0.12, -0.12], grid.unit), grid.unit * 0.08, "#fff9");
    }
    for (const glide of glides) paintSnake(context, grid, glide, colourOf(glide.snake.id));
    for (const death of deaths) {
      const ghost = ghostOf(death, before);
      if (ghost) paintDeath(context, grid, death, ghost, colourOf(death.id), palette);
    }
    context.restore();
  }

  if (scene.hidesNames) return;
  const heads = glides
    .filter(({ snake }) => !isAlone || snake.heading === null)
    .map((glide) => {
      const [x, y] = headOf(grid, glide);
      return { snake: glide.snake, head: [isCropped ? (x + shift) % span : x, y] as const };
    });
  paintNames(context, grid, heads, you, palette);
}
