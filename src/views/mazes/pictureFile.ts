import type { Plan } from "../../games/mazes/edit";
import type { Scene } from "../../games/mazes/scene";
import { readLightPalette } from "../../shell/ui/usePalette";
import { createColourer } from "./bitmap";
import { coloursOf } from "./colours";
import { fontOf, type Measure, paintMaze } from "./paint";

/** In pixels. Two of the largest mazes side by side stay within what a phone's canvas can hold. */
const [LARGEST_CELL, LONGEST_SIDE, LEAST_WIDTH] = [64, 1600, 640];
const [MARGIN, CAPTION] = [24, 44];

export interface Panel {
  readonly caption: string;
  readonly scene?: Scene;
  readonly measure: Measure;
}

/** The whole maze under each search, two to a row, as a PNG. It is bound for a white page, whichever theme is on show. */
export async function makePng(plan: Plan, panels: readonly Panel[]): Promise<Uint8Array<ArrayBuffer>> {
  const { maze } = plan;
  const palette = readLightPalette();
  const cell = Math.max(1, Math.min(LARGEST_CELL, Math.floor(LONGEST_SIDE / Math.max(maze.width, maze.height))));
  const [width, height] = [Math.max(LEAST_WIDTH, maze.width * cell), maze.height * cell];
  const [across, down] = [width + MARGIN, height + CAPTION + MARGIN];
  const columns = Math.min(2, panels.length);
  const canvas = new OffscreenCanvas(columns * across + MARGIN, Math.ceil(panels.length / columns) * down + MARGIN);
  const context = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
  context.fillStyle = palette.panel;
  context.fillRect(0, 0, canvas.width, canvas.height);
  panels.forEach(({ caption, scene, measure }, at) => {
    context.setTransform(
      1,
      0,
      0,
      1,
      MARGIN + (at % columns) * across,
      MARGIN + CAPTION + Math.floor(at / columns) * down,
    );
    Object.assign(context, { fillStyle: palette.text, font: fontOf(600, 24) });
    context.fillText(caption, 0, -CAPTION / 2.5, width);
    const coloured = createColourer(maze.width, maze.height)(maze, scene, coloursOf(palette));
    paintMaze(context, { ...plan, scene, measure, coloured, palette }, { left: 0, top: 0, cell, width, height });
  });
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}
