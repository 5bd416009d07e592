import { finish } from "../../search/job";
import { type Problem, plainHeuristic } from "../../search/problem";
import { search } from "../../search/search";
import type { Plan } from "./roster";
import { openTurns } from "./safety";
import { DIRECTIONS, distance, neighbour, type Snake, WALL, type World } from "./world";

export type Route = Required<Pick<Plan, "path" | "searched">> & Pick<Plan, "turn">;

/** A shortest way from a snake's head to the nearest target, by A*. With no way there, it has no turn. */
export function route(world: World, snake: Snake, targets: readonly number[], blocked: Uint8Array): Route {
  const [head] = snake.body;
  const searched: number[] = [];
  if (targets.length === 0) return { path: [], searched };
  const firstTurns = openTurns(world, snake, blocked);
  const child = new Int32Array(1);
  const problem: Problem = {
    start: Int32Array.of(head),
    isGoal: (state) => targets.includes(state[0]),
    successors(state, visit) {
      searched.push(state[0]);
      for (const turn of state[0] === head ? firstTurns : DIRECTIONS) {
        child[0] = neighbour(world, state[0], turn);
        if (child[0] !== WALL && !blocked[child[0]]) visit(child, DIRECTIONS.indexOf(turn));
      }
    },
  };
  const nearest = plainHeuristic((state) =>
    targets.reduce((least, target) => Math.min(least, distance(world, state[0], target)), Infinity),
  );
  const { moves = [] } = finish(search(problem, nearest, { algorithm: "astar" }));
  const path: number[] = [];
  for (const move of moves) path.push(neighbour(world, path.at(-1) ?? head, DIRECTIONS[move]));
  return { turn: DIRECTIONS[moves[0]], path, searched };
}
