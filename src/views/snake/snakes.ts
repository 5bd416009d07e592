import type { Death } from "../../games/snake/tick";
import { type Direction, RULEBOOK, type Snake, type SnakeRules, WALL } from "../../games/snake/world";
import type { Palette } from "../../shell/ui/usePalette";
import { along, disc, type Grid, middleOf, type Point, stepBetween, trace } from "./grid";

/** Hues clear of the accent's green, which is the user's own, and of the food's red. */
const HUES = [255, 70, 315, 100, 285, 350, 200];
const FACING: Record<Direction, Point> = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/** The user's snake has the accent, and so has one that is alone. */
export function snakeColour(rules: SnakeRules, id: number, you: number | undefined, accent: string): string {
  return id === you || RULEBOOK[rules].isAlone
    ? accent
    : `oklch(0.68 0.14 ${HUES[(id + HUES.length - 1) % HUES.length]})`;
}

/** A snake on its way from where it was. `lag` is the share of the way that is still to go. */
export interface Glide {
  readonly snake: Snake;
  readonly before?: Snake;
  readonly lag: number;
}

function hasMoved({ snake, before }: Glide): boolean {
  return before !== undefined && snake.heading !== null && before.body[0] !== snake.body[0];
}

export function headOf(grid: Grid, glide: Glide): Point {
  const [head] = glide.snake.body;
  const back = hasMoved(glide) ? stepBetween(grid, head, glide.before?.body[0] ?? head) : ([0, 0] as const);
  return along(middleOf(grid, head), back, glide.lag);
}

export function paintSnake(context: CanvasRenderingContext2D, grid: Grid, glide: Glide, colour: string): void {
  const { snake, before, lag } = glide;
  const { unit } = grid;
  context.strokeStyle = colour;
  context.lineWidth = unit * 0.7;
  if (lag > 0 && before && hasMoved(glide))
    trace(context, grid, [snake.body[0], ...before.body], lag, before.body.length === snake.body.length ? 1 - lag : 0);
  else trace(context, grid, snake.body);
  context.stroke();

  const head = headOf(grid, glide);
  const [dx, dy] = FACING[snake.heading ?? "down"];
  disc(context, head, unit * 0.49, colour);
  for (const side of [-1, 1]) {
    const eye = along(head, [dx * 0.12 + dy * side * 0.23, dy * 0.12 + dx * side * 0.23], unit);
    disc(context, eye, unit * 0.17, "#fff");
    disc(context, along(eye, [dx, dy], unit * 0.05), unit * 0.09, "#1a1917");
  }
}

/** The snake as it last was, faded, and a cross where it struck. */
export function paintDeath(
  context: CanvasRenderingContext2D,
  grid: Grid,
  death: Death,
  ghost: Snake,
  colour: string,
  palette: Palette,
): void {
  context.globalAlpha = 0.5;
  paintSnake(context, grid, { snake: ghost, lag: 0 }, colour);
  context.globalAlpha = 1;
  const [dx, dy] = FACING[ghost.heading ?? "up"];
  const [x, y] =
    death.cell === WALL
      ? along(middleOf(grid, ghost.body[0]), [dx * grid.cellWidth, dy * grid.cellHeight], 0.3)
      : middleOf(grid, death.cell);
  const arm = Math.max(grid.unit * 0.4, 5 * grid.density);
  context.beginPath();
  for (const slope of [-1, 1]) {
    context.moveTo(x - arm, y - slope * arm);
    context.lineTo(x + arm, y + slope * arm);
  }
  for (const [ink, width] of [
    [palette.panel, 0.9],
    [palette.bad, 0.5],
  ] as const) {
    context.strokeStyle = ink;
    context.lineWidth = arm * width;
    context.stroke();
  }
}
