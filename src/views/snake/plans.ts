// A bot's reasoning, on the field and in words.

import { counted } from "../../common/words";
import type { Plan } from "../../games/snake/roster";
import type { Palette } from "../../shell/ui/usePalette";
import { along, disc, type Grid, middleOf, stepBetween, trace } from "./grid";

export function paintPlan(context: CanvasRenderingContext2D, grid: Grid, plan: Plan, palette: Palette): void {
  const { cellWidth, cellHeight, unit, density } = grid;
  const { searched = [], territory = [], arrows = [], path = [], avoided = [], replies = [] } = plan;
  context.fillStyle = palette.accent;
  context.globalAlpha = 0.16;
  for (const cell of territory.length > 0 ? territory : searched) {
    const [x, y] = middleOf(grid, cell);
    context.fillRect(x - cellWidth / 2, y - cellHeight / 2, cellWidth, cellHeight);
  }

  context.globalAlpha = 0.6;
  context.strokeStyle = palette.muted;
  context.lineWidth = density;
  context.beginPath();
  for (const [from, to] of arrows) {
    const [dx, dy] = stepBetween(grid, from, to);
    const [tip, back] = [0.57, 0.43].map((share) => along(middleOf(grid, from), [dx, dy], share));
    context.moveTo(...along(back, [dy, dx], 0.13));
    context.lineTo(...tip);
    context.lineTo(...along(back, [dy, dx], -0.13));
  }
  context.stroke();

  context.globalAlpha = 1;
  context.strokeStyle = palette.warm;
  context.lineWidth = unit * 0.1;
  for (const way of replies.filter(({ length }) => length > 0)) {
    trace(context, grid, way);
    context.stroke();
  }
  context.strokeStyle = palette.bad;
  for (const cell of avoided) {
    const [x, y] = middleOf(grid, cell);
    context.strokeRect(x - unit * 0.22, y - unit * 0.22, unit * 0.44, unit * 0.44);
  }
  for (const cell of path) disc(context, middleOf(grid, cell), unit * 0.16, palette.accent);
}

export function describePlan({
  searched = [],
  territory = [],
  arrows = [],
  path = [],
  avoided = [],
  replies = [],
}: Plan): string {
  return [
    arrows.length > 0 && "It moves only along the arrows.",
    territory.length > 0
      ? `It would reach ${counted(territory.length, "cell")} first (shaded).`
      : searched.length > 0 && `It searched ${counted(searched.length, "cell")} (shaded).`,
    `It plans ${counted(path.length, "move")} (dotted).`,
    avoided.length > 0 && `It turned down ${counted(avoided.length, "cell")} (squares).`,
    replies.length > 0 && "The lines are its rivals' likely replies.",
  ]
    .filter(Boolean)
    .join(" ");
}
