// A maze and its search as a picture with a pixel for each cell, which a canvas then scales.
import type { Maze } from "../../games/mazes/maze";
import type { Scene } from "../../games/mazes/scene";
import { type Colours, SHADES } from "./colours";

/** Each call paints over the last one's picture, and returns it. */
export type Colourer = (maze: Maze, scene: Scene | undefined, colours: Colours) => OffscreenCanvas;

export function createColourer(width: number, height: number): Colourer {
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext("2d");
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  return (maze, scene, colours) => {
    colourGround(pixels, maze, colours);
    if (scene) colourSearch(pixels, maze, scene, colours);
    context?.putImageData(image, 0, 0);
    return canvas;
  };
}

function colourGround(pixels: Uint32Array, { cells }: Maze, { ground }: Colours): void {
  for (let cell = 0; cell < cells.length; cell++) pixels[cell] = ground[cells[cell]];
}

/** It gives each cell the colour of its `nodeOn`, but reads the nodes in their order, which is several times as fast. */
function colourSearch(pixels: Uint32Array, maze: Maze, { trace, step, pass }: Scene, colours: Colours): void {
  const { cells, g, joins, leaves, highestG } = trace;
  const { ground, waiting, expanded } = colours;
  const costs = maze.cells;
  const scale = (SHADES - 1) / (highestG || 1);
  const isExpanded = new Uint8Array(costs.length);
  for (let node = pass.root; node < cells.length && joins[node] <= step; node++) {
    const cell = cells[node];
    const shade = costs[cell] * SHADES + ((g[node] * scale) | 0);
    if (leaves[node] >= 0 && leaves[node] <= step) {
      pixels[cell] = expanded[shade];
      isExpanded[cell] = 1;
    } else if (!isExpanded[cell]) pixels[cell] = Math.abs(leaves[node]) > step ? waiting[shade] : ground[costs[cell]];
  }
}
