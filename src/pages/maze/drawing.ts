// Drawing on the maze, and taking it back.
import type { StoreApi } from "zustand/vanilla";
import { isEnd, moveEnd, type Plan, paintLine } from "../../games/mazes/edit";
import { cellAt, OPEN, type Point, WALL } from "../../games/mazes/maze";
import type { Scope } from "../../shell/state/scope";
import type { Pen } from "../../views/mazes/MazeCanvas";
import type { Source } from "./source";

export type Tool = "wall" | "mud" | "pan";

/** Each holds all of a maze's cells. */
const MOST_UNDONE = 50;

type Stroke =
  | { readonly kind: "painting"; readonly before: Source; readonly cost: number; readonly last: Point }
  | { readonly kind: "moving an end"; readonly before: Source; readonly end: number };

export interface DrawingState {
  readonly tool: Tool;
  /** Of the costly ground that is drawn. */
  readonly cost: number;
  readonly earlier: readonly Source[];
  readonly stroke?: Stroke;
}

export interface Drawing extends StoreApi<DrawingState>, Pen {
  /** Shows another maze, which `undo` takes back. */
  replace(next: Source): void;
  undo(): void;
}

export function createDrawing(scope: Scope, source: StoreApi<Source>): Drawing {
  const store = scope.store<DrawingState>({ tool: "wall", cost: 5, earlier: [] });
  const show = (next: Source): void => source.setState(next, true);

  function change({ maze, ends }: Plan): void {
    const now = source.getState();
    if (maze !== now.maze || ends !== now.ends)
      show({ maze, ends, origin: maze === now.maze ? now.origin : undefined });
  }

  function remember(before: Source): void {
    if (before !== source.getState())
      store.setState(({ earlier }) => ({ earlier: [...earlier, before].slice(-MOST_UNDONE) }));
  }

  /** A stroke that begins on what it would draw rubs out instead. */
  function press(point: Point): void {
    lift();
    const before = source.getState();
    const { tool, cost: muddy } = store.getState();
    const cell = cellAt(before.maze, point);
    const drawn = tool === "mud" ? muddy : WALL;
    const cost = before.maze.cells[cell] === drawn ? OPEN : drawn;
    store.setState({
      stroke: isEnd(before.ends, cell)
        ? { kind: "moving an end", before, end: cell }
        : { kind: "painting", before, cost, last: point },
    });
    drag(point);
  }

  function drag(point: Point): void {
    const { stroke } = store.getState();
    const now = source.getState();
    if (!stroke) return;
    const next =
      stroke.kind === "painting" ? paintLine(now, stroke.last, point, stroke.cost) : moveEnd(now, stroke.end, point);
    scope.batch(() => {
      if (stroke.kind === "painting") store.setState({ stroke: { ...stroke, last: point } });
      else if (next !== now) store.setState({ stroke: { ...stroke, end: cellAt(now.maze, point) } });
      change(next);
    });
  }

  function lift(): void {
    const { stroke } = store.getState();
    if (!stroke) return;
    store.setState({ stroke: undefined });
    remember(stroke.before);
  }

  scope.onLeave(lift);

  return {
    ...store,
    press,
    drag,
    lift,
    cancel() {
      const { stroke } = store.getState();
      if (stroke) show(stroke.before);
      lift();
    },
    putEnd(end, point) {
      lift();
      const before = source.getState();
      change(moveEnd(before, end === "start" ? before.ends.start : before.ends.goals[0], point));
      remember(before);
    },
    replace(next) {
      lift();
      const before = source.getState();
      show(next);
      remember(before);
    },
    undo() {
      lift();
      const { earlier } = store.getState();
      if (earlier.length === 0) return;
      scope.batch(() => {
        show(earlier[earlier.length - 1]);
        store.setState({ earlier: earlier.slice(0, -1) });
      });
    },
  };
}
