// A student's own search, in a pane of its own. It does what the first of the built-in searches does.
import type { StoreApi } from "zustand/vanilla";
import type { MazeSetup } from "../../games/mazes/setup";
import type { MazeTrace } from "../../games/mazes/trace";
import { MAX_OWN_CELLS, mazeWorld, traceOfOwn } from "../../marking/mazes";
import { memo } from "../../shell/state/memo";
import type { Scope } from "../../shell/state/scope";
import { createOwnSearch, type OwnSearch } from "../../views/ownSearch/state";
import type { Source } from "./source";

export interface OwnLane extends OwnSearch {
  /** Whether the maze is small enough. */
  fits(): boolean;
  /** It keeps its pane through a stroke, though it runs only once that is over. */
  hasPane(): boolean;
  setup(): MazeSetup;
  trace(): MazeTrace | undefined;
}

export function createOwnLane(
  scope: Scope,
  source: StoreApi<Source>,
  first: () => MazeSetup,
  isDrawing: () => boolean,
): OwnLane {
  const setup = memo(
    () => [first().algorithm, first().moves, first().heuristic],
    (algorithm, moves, heuristic): MazeSetup => ({ algorithm, moves, heuristic }),
  );
  const fits = (): boolean => source.getState().maze.cells.length <= MAX_OWN_CELLS;
  const world = memo(() => [source.getState(), setup()], mazeWorld);
  const own = createOwnSearch(scope, {
    algorithm: () => first().algorithm,
    world: () => (fits() && !isDrawing() ? world() : undefined),
  });
  const trace = memo(
    () => [own.run.getState().result],
    (run) => run && traceOfOwn(source.getState(), setup(), run),
  );
  return { ...own, fits, setup, trace, hasPane: () => fits() && own.field() !== undefined };
}
