// Seeded links depend on this module's output, which a frozen fixture pins.
import { pick, type Random, seeded } from "../../common/random";
import { type Ends, type Maze, OPEN, WALL } from "./maze";

export const KINDS = ["maze", "rooms", "scatter", "empty"] as const;
export type Kind = (typeof KINDS)[number];

export interface Recipe {
  readonly kind: Kind;
  readonly width: number;
  readonly height: number;
  readonly seed: number;
}

const SCATTERED_SHARE = 0.28;
/** Of the walls between rooms that need no door. */
const SPARE_DOORS = 0.4;

/** The ends are in opposite corners, and there is always a way between them. */
export function generateMaze({ kind, width, height, seed }: Recipe): { maze: Maze; ends: Ends } {
  const maze = { width, height, cells: new Uint8Array(width * height).fill(OPEN) };
  const random = seeded(seed);
  if (kind === "maze") buildRooms(maze, 2, 0, random);
  if (kind === "rooms") buildRooms(maze, Math.max(4, Math.round(Math.sqrt(width + height))), SPARE_DOORS, random);
  if (kind === "scatter") scatter(maze, random);
  return { maze, ends: { start: 0, goals: [width * height - 1] } };
}

function scatter({ width, height, cells }: Maze, random: Random): void {
  for (let cell = 0; cell < cells.length; cell++) if (random.fraction() < SCATTERED_SHARE) cells[cell] = WALL;
  // One way is kept clear: a staircase along the top or the left, and so seldom the way that a search tries first.
  const eastwards = pick([0.2, 0.8], random);
  for (let [x, y] = [0, 0]; y < height; ) {
    cells[y * width + x] = OPEN;
    if (x < width - 1 && (y === height - 1 || random.fraction() < eastwards)) x++;
    else y++;
  }
}

/** A wall every `pitch` cells, with doors along a random depth-first walk. Rooms of one cell make a maze. */
function buildRooms({ width, height, cells }: Maze, pitch: number, spareDoors: number, random: Random): void {
  const [columns, rows] = [Math.ceil(width / pitch), Math.ceil(height / pitch)];
  const isWall = (at: number, length: number): boolean => at % pitch === pitch - 1 && at < length - 1;
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) if (isWall(x, width) || isWall(y, height)) cells[y * width + x] = WALL;

  function openDoor(room: number, other: number): void {
    const first = Math.min(room, other);
    const [x, y] = [(first % columns) * pitch, Math.floor(first / columns) * pitch];
    if (Math.abs(room - other) === columns)
      cells[(y + pitch - 1) * width + x + random.below(Math.min(pitch - 1, width - x))] = OPEN;
    else cells[(y + random.below(Math.min(pitch - 1, height - y))) * width + x + pitch - 1] = OPEN;
  }

  function neighbours(room: number): number[] {
    const beside = [room - 1, room + 1].filter((other) => Math.floor(other / columns) === Math.floor(room / columns));
    return [...beside, room - columns, room + columns].filter((other) => other >= 0 && other < columns * rows);
  }

  const isVisited = new Uint8Array(columns * rows).fill(1, 0, 1);
  for (const walk = [0]; walk.length > 0; ) {
    const room = walk[walk.length - 1];
    const fresh = neighbours(room).filter((other) => !isVisited[other]);
    if (fresh.length === 0) {
      walk.pop();
      if (random.fraction() < spareDoors && room > 0) openDoor(room, pick(neighbours(room), random));
      continue;
    }
    const next = pick(fresh, random);
    openDoor(room, next);
    isVisited[next] = 1;
    walk.push(next);
  }
}
