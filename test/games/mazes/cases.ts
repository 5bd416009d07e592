import fc from "fast-check";
import { parseMaze } from "../../../src/games/mazes/reader/maze";
import { createPathfinder } from "../../../src/games/mazes/run";
import { finish } from "../../../src/search/job";

/** Slashes stand for line ends. */
export function drawn(text) {
  const read = parseMaze(text.replaceAll("/", "\n"));
  if (!read.ok) throw new Error(read.error);
  const { maze, start, goals } = read.value;
  return { maze, ends: { start, goals } };
}

export const solve = ({ maze, ends }, setup, maxNodes?) =>
  finish(createPathfinder(maze, { moves: 4, ...setup }, maxNodes)(ends));

/** Up to 14 × 14, from bare to nearly solid, with up to three goals. */
export const anyMaze = (mostCost) =>
  fc
    .tuple(fc.integer({ min: 1, max: 14 }), fc.integer({ min: 1, max: 14 }), fc.integer({ min: 2, max: 12 }))
    .chain(([width, height, rarity]) => {
      const size = width * height;
      const cell = fc.nat(rarity * mostCost - 1).map((roll) => (roll < mostCost ? 0 : 1 + (roll % mostCost)));
      const ends = fc.array(fc.nat(size - 1), { minLength: 2, maxLength: 4 });
      return fc
        .tuple(fc.noBias(fc.array(cell, { minLength: size, maxLength: size })), fc.noBias(ends))
        .map(([costs, [start, ...goals]]) => {
          const cells = Uint8Array.from(costs);
          for (const end of [start, ...goals]) cells[end] = 1;
          return { maze: { width, height, cells }, ends: { start, goals: [...new Set(goals)] } };
        });
    });

/** By the rules as the manual states them. Infinity for a step that they forbid. */
export function stepCost({ width, cells }, moves, from, to) {
  const [x, y, u, v] = [from % width, Math.floor(from / width), to % width, Math.floor(to / width)];
  const length = Math.hypot(x - u, y - v);
  const isLegal = length > 0 && length < (moves === 8 ? 1.5 : 1.1);
  return isLegal && cells[to] && cells[y * width + u] && cells[v * width + x] ? length * cells[to] : Infinity;
}

/** Bellman–Ford. */
export function cheapest({ maze, ends }, moves) {
  const costs = Array.from(maze.cells, (_, cell) => (cell === ends.start ? 0 : Infinity));
  const offsets = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => down * maze.width + across));
  for (let hasChanged = true; hasChanged; ) {
    hasChanged = false;
    for (let from = 0; from < costs.length; from++)
      for (const to of offsets.map((offset) => from + offset)) {
        const cost = costs[from] + stepCost(maze, moves, from, to);
        if (!(cost < costs[to] - 1e-9)) continue;
        costs[to] = cost;
        hasChanged = true;
      }
  }
  return Math.min(...ends.goals.map((goal) => costs[goal]));
}
