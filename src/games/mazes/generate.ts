// Seeded links depend on this module's output, which a frozen fixture pins.
import { pick, type Random, seeded } from "../../common/random";
import { range } from "../../common/range";
import type { Plan } from "./edit";
import { type Maze, OPEN, WALL } from "./maze";

export const KINDS = ["maze", "rooms", "scatter", "empty"] as const;
export type Kind = (typeof KINDS)[number];

export interface Recipe {
  readonly kind: Kind;
  readonly width: number;
  readonly height: number;
  readonly seed: number;
}

const SCATTERED_SHARE = 0.28;
/** How often the walk goes on from an earlier room. Without that a maze is one long passage, and searches look alike. */
const FORKS = 0.2;
/** Of the walls between rooms that need no door. */
const SPARE_DOORS = 0.4;

/** The ends are in opposite corners, and there is always a way between them. */
export function generateMaze({ kind, width, height, seed }: Recipe): Plan {
  const maze = { width, height, cells: new Uint8Array(width * height).fill(OPEN) };
  const random = seeded(seed);
  if (kind === "maze") buildRooms(maze, 2, 0, random);
  if (kind === "rooms") buildRooms(maze, Math.max(4, Math.round(Math.sqrt(width + height))), SPARE_DOORS, random);
  if (kind === "scatter") scatter(maze, random);
  return { maze, ends: { start: 0, goals: [width * height - 1] } };
}

function scatter({ width, height, cells }: Maze, random: Random): void {
  for (let cell = 0; cell < cells.length; cell++) if (random.fraction() < SCATTERED_SHARE) cells[cell] = WALL;
  // One way is kept clear: a staircase that keeps away from the diagonal, which a search tries first.
  const eastwards = pick([0.2, 0.8], random);
  for (let [x, y] = [0, 0]; y < height; ) {
    cells[y * width + x] = OPEN;
    if (x < width - 1 && (y === height - 1 || random.fraction() < eastwards)) x++;
    else y++;
  }
}

/** Where each room of about `pitch` cells with its wall begins along one side, and last where the next would. */
function dividing(length: number, pitch: number): number[] {
  const rooms = Math.max(1, Math.floor((length + 1) / pitch));
  return range(rooms + 1).map((room) => Math.floor((room * (length + 1)) / rooms));
}

/** Rooms with doors along a random walk. Rooms of one cell make a maze. */
function buildRooms({ width, height, cells }: Maze, pitch: number, spareDoors: number, random: Random): void {
  const [lefts, tops] = [dividing(width, pitch), dividing(height, pitch)];
  const [columns, rows] = [lefts.length - 1, tops.length - 1];
  for (const top of tops.slice(1, -1)) cells.fill(WALL, (top - 1) * width, top * width);
  for (const left of lefts.slice(1, -1)) for (let y = 0; y < height; y++) cells[y * width + left - 1] = WALL;

  const within = (starts: number[], at: number): number => starts[at] + random.below(starts[at + 1] - 1 - starts[at]);
  function openDoor(room: number, other: number): void {
    const later = Math.max(room, other);
    const [column, row] = [later % columns, Math.floor(later / columns)];
    if (Math.abs(room - other) === columns) cells[(tops[row] - 1) * width + within(lefts, column)] = OPEN;
    else cells[within(tops, row) * width + lefts[column] - 1] = OPEN;
  }

  function neighbours(room: number): number[] {
    const beside = [room - 1, room + 1].filter((other) => Math.floor(other / columns) === Math.floor(room / columns));
    return [...beside, room - columns, room + columns].filter((other) => other >= 0 && other < columns * rows);
  }

  const isVisited = new Uint8Array(columns * rows).fill(1, 0, 1);
  for (const walk = [0]; walk.length > 0; ) {
    if (random.fraction() < FORKS) {
      const other = random.below(walk.length);
      [walk[other], walk[walk.length - 1]] = [walk[walk.length - 1], walk[other]];
    }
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
