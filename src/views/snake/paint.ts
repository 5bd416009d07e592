import type { Plan } from "../../games/snake/roster";
import type { Death } from "../../games/snake/tick";
import { pointOf, type Snake, WALL, type World } from "../../games/snake/world";
import type { Palette } from "../../shell/ui/usePalette";

export interface Scene {
  readonly world: World;
  readonly you?: number;
  readonly plan?: Plan;
  readonly deaths?: readonly Death[];
  /** Text to lay under the game, one character a cell. */
  readonly ground?: readonly string[];
  readonly hidesNames?: boolean;
}

/** Hues clear of the accent, which is the user's own, and of the food's red. */
const HUES = [150, 65, 320, 195, 110, 290, 355];

export function snakeColour(id: number, you: number | undefined, accent: string): string {
  return id === you ? accent : `oklch(0.66 0.15 ${HUES[(id + HUES.length - 1) % HUES.length]})`;
}

/** Draws in device pixels, with every cell's edges on whole ones, so that nothing blurs. */
export function paintWorld(context: CanvasRenderingContext2D, scene: Scene, palette: Palette, density: number): void {
  const { world, you, plan, deaths = [], ground } = scene;
  const [cellWidth, cellHeight] = [context.canvas.width / world.width, context.canvas.height / world.height];
  const unit = Math.min(cellWidth, cellHeight);

  function boxOf(cell: number, inset = 0): [number, number, number, number] {
    const { x, y } = pointOf(world, cell);
    const gap = Math.round(inset * unit);
    const [left, top] = [Math.round(x * cellWidth) + gap, Math.round(y * cellHeight) + gap];
    return [left, top, Math.round((x + 1) * cellWidth) - gap - left, Math.round((y + 1) * cellHeight) - gap - top];
  }

  function middleOf(cell: number): [number, number] {
    const [left, top, width, height] = boxOf(cell);
    return [left + width / 2, top + height / 2];
  }

  function disc(x: number, y: number, radius: number, colour: string): void {
    context.fillStyle = colour;
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fill();
  }

  function paintGround(): void {
    context.fillStyle = ground ? palette.edge : palette.line;
    context.font = `${Math.min(cellWidth * 1.5, cellHeight * 0.62)}px ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace`;
    context.globalAlpha = ground ? 0.28 : 1;
    // A smaller field shows the middle of the text, where the picture is.
    const [left, top] = [Math.max(0, (80 - world.width) >> 1), Math.max(0, (24 - world.height) >> 1)];
    for (let cell = 0; cell < world.width * world.height; cell++) {
      const { x, y } = pointOf(world, cell);
      const [across, down] = middleOf(cell);
      const line = ground?.[(y + top) % ground.length];
      if (line) context.fillText(line[(x + left) % line.length], across, down);
      else context.fillRect(Math.round(across - density), Math.round(down - density), 2 * density, 2 * density);
    }
    context.globalAlpha = 1;
  }

  function paintSnake({ id, body, heading }: Snake): void {
    context.fillStyle = snakeColour(id, you, palette.accent);
    body.forEach((cell, at) => {
      const [left, top, width, height] = boxOf(cell, at === 0 ? 0.02 : 0.12);
      context.beginPath();
      context.roundRect(left, top, width, height, unit * 0.3);
      context.fill();
      // Bridge the gap to the next cell, unless the snake wraps round the edge there.
      const [[x0, y0], [x1, y1]] = [middleOf(cell), middleOf(body[at + 1] ?? cell)];
      if (Math.abs(x1 - x0) > cellWidth * 1.5 || Math.abs(y1 - y0) > cellHeight * 1.5) return;
      const [insetLeft, insetTop, insetWidth, insetHeight] = boxOf(cell, 0.12);
      if (y0 === y1) context.fillRect(Math.min(x0, x1), insetTop, Math.abs(x1 - x0), insetHeight);
      else context.fillRect(insetLeft, Math.min(y0, y1), insetWidth, Math.abs(y1 - y0));
    });
    const [x, y] = middleOf(body[0]);
    const [dx, dy] = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] }[heading ?? "up"];
    for (const side of [-1, 1])
      disc(
        x + (dx * 0.16 + dy * side * 0.2) * unit,
        y + (dy * 0.16 + dx * side * 0.2) * unit,
        unit * 0.1,
        palette.panel,
      );
  }

  function paintName({ id, name, body }: Snake): void {
    const text = id === you ? "You" : name;
    context.font = `${id === you ? 700 : 500} ${12 * density}px Inter, system-ui, sans-serif`;
    const half = context.measureText(text).width / 2 + 2 * density;
    const [x, y] = middleOf(body[0]);
    const lift = cellHeight / 2 + 9 * density;
    const place = [
      Math.max(half, Math.min(context.canvas.width - half, x)),
      y > lift * 1.5 ? y - lift : y + lift,
    ] as const;
    context.strokeStyle = palette.panel;
    context.lineWidth = 3 * density;
    context.strokeText(text, ...place);
    context.fillStyle = id === you ? palette.accent : palette.text;
    context.fillText(text, ...place);
  }

  context.textAlign = "center";
  context.textBaseline = "middle";
  context.lineJoin = "round";
  context.fillStyle = palette.tint;
  for (const cell of plan?.searched ?? []) context.fillRect(...boxOf(cell));
  paintGround();
  for (const cell of plan?.path ?? []) disc(...middleOf(cell), unit * 0.16, palette.accent);
  for (const cell of world.food) disc(...middleOf(cell), unit * 0.36, palette.bad);
  world.snakes.forEach(paintSnake);
  if (!scene.hidesNames)
    for (const snake of world.snakes) if (world.snakes.length <= 12 || snake.id === you) paintName(snake);
  context.fillStyle = palette.bad;
  context.font = `700 ${unit * 2}px system-ui, sans-serif`;
  for (const { cell } of deaths) if (cell !== WALL) context.fillText("×", ...middleOf(cell));
}
