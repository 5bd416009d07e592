// The maze on show, and how a link holds it.
import { range } from "../../common/range";
import { fail, ok, type Result } from "../../common/result";
import { pack } from "../../common/stored/packed";
import { type Digits, digitsOf, mazeOfDigits } from "../../games/mazes/digits";
import { type Plan, withEnds } from "../../games/mazes/edit";
import { generateMaze, type Recipe } from "../../games/mazes/generate";
import { LESSONS, type LessonName, planOfLesson } from "../../games/mazes/lessons";
import { cellAt, faultOfEnd, type Maze, type Point, pointOf } from "../../games/mazes/maze";
import type { Fields } from "../../shell/state/formats/link";
import type { MazeLinkFields } from "./link";

export interface Source extends Plan {
  /** Where the cells came from, until one of them is changed. */
  readonly origin?: { readonly lesson: LessonName } | Recipe;
}

export function sourceOfLesson(lesson: LessonName): Source {
  return { ...planOfLesson(LESSONS[lesson]), origin: { lesson } };
}

export function sourceOfRecipe(recipe: Recipe): Source {
  return { ...generateMaze(recipe), origin: recipe };
}

export function sourceOfLink({
  cells,
  random,
  size,
  seed = 1,
  lesson = "first",
  from,
  to,
}: MazeLinkFields): Result<Source> {
  const source: Source | undefined = cells
    ? withEnds(mazeOfDigits(cells), {})
    : random
      ? sourceOfRecipe({ kind: random, ...size, seed })
      : sourceOfLesson(lesson);
  if (!source) return fail("the maze has no room for a start and a goal.");
  if (to && to.length % 2 === 1) return fail('in "to", each goal needs an x and a y.');
  const { maze, ends } = source;
  const start: Point = from ? [from[0], from[1]] : pointOf(maze, ends.start);
  const goals = to
    ? range(to.length / 2).map((at): Point => [to[2 * at], to[2 * at + 1]])
    : ends.goals.map((goal) => pointOf(maze, goal));
  const fault = faultOfEnd(maze, "start", start) ?? goals.map((goal) => faultOfEnd(maze, "goal", goal)).find(Boolean);
  if (fault) return fail(fault);
  return ok({ ...source, ends: { start: cellAt(maze, start), goals: goals.map((goal) => cellAt(maze, goal)) } });
}

/** Working something out once for each maze, as a large one takes a while. */
function onceEach<Value>(compute: (maze: Maze) => Value): (maze: Maze) => Value {
  const known = new WeakMap<Maze, Value>();
  return (maze) => {
    if (!known.has(maze)) known.set(maze, compute(maze));
    return known.get(maze) as Value;
  };
}

export const digitsFor: (maze: Maze) => Digits = onceEach(digitsOf);
const packedFor = onceEach((maze) => pack(digitsFor(maze)));

export function fieldsOfSource({ maze, ends, origin }: Source): Fields {
  const place = { from: pointOf(maze, ends.start).join(), to: ends.goals.map((goal) => pointOf(maze, goal)).join() };
  if (!origin) return { ...place, cells: packedFor(maze) };
  if ("lesson" in origin) return { ...origin, ...place };
  return { random: origin.kind, size: `${origin.width}x${origin.height}`, seed: origin.seed, ...place };
}
