// A bot's reasoning, on the field and in words.
import type { Plan } from "../../games/snake/roster";
import type { Palette } from "../../shell/ui/usePalette";
import { count } from "../../shell/ui/words";
import { disc, type Grid, middleOf } from "./grid";

export function paintPlan(context: CanvasRenderingContext2D, grid: Grid, plan: Plan, palette: Palette): void {
  const { cellWidth, cellHeight, unit } = grid;
  context.fillStyle = palette.accent;
  context.globalAlpha = 0.16;
  for (const cell of plan.searched ?? []) {
    const [x, y] = middleOf(grid, cell);
    context.fillRect(x - cellWidth / 2, y - cellHeight / 2, cellWidth, cellHeight);
  }
  context.globalAlpha = 1;
  for (const cell of plan.path ?? []) disc(context, middleOf(grid, cell), unit * 0.16, palette.accent);
}

export function describePlan({ searched = [], path = [] }: Plan): string {
  return `It searched ${count(searched.length, "cell")} (shaded), and plans ${count(path.length, "move")} (dotted).`;
}
