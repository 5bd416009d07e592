// The minimax search of the position on show.
import type { StoreApi } from "zustand/vanilla";
import type { Board } from "../../games/tictactoe/board";
import type { Scope } from "../../shell/state/scope";
import type { Task } from "../../shell/state/task";
import type { Timeline } from "../../shell/state/timeline";
import type { GameSearch, GameSearchResult } from "../../workers/jobs/tictactoe";
import { lastStepOf, samePlace } from "./gameTree";

type Settings = Omit<GameSearch, "board">;

interface TreeState extends Settings {
  /** Nodes that the user has folded or unfolded. */
  readonly flipped: readonly number[];
}

export interface Tree extends StoreApi<TreeState> {
  readonly timeline: Timeline;
  readonly search: Task<"searchGame">;
  load(state: TreeState, step: number): void;
  /** Stays at the same node, or as near to it as the other search comes. */
  change(settings: Partial<Settings>): void;
  flip(node: number): void;
}

export function createTree(scope: Scope, boardOnShow: () => Board, isOnShow: () => boolean): Tree {
  const store = scope.store<TreeState>({ prunes: true, ordersMoves: false, depth: 9, flipped: [] });
  const search = scope.task("searchGame", {
    input() {
      const { prunes, ordersMoves, depth } = store.getState();
      return { board: boardOnShow(), prunes, ordersMoves, depth };
    },
    runsWhen: isOnShow,
  });
  const timeline = scope.timeline({
    stepsPerSecond: 2,
    length() {
      const { result } = search.getState();
      return result && lastStepOf(result.trace);
    },
  });
  /** The place that the user last stepped to, and the step that stands for it in the search on show. */
  let carried: { readonly from: GameSearchResult; readonly step: number; shownAs?: number } | undefined;

  function load(state: Partial<TreeState>, step: number): void {
    carried = undefined;
    store.setState(state);
    timeline.expect(step);
  }

  scope.onChange(boardOnShow, () => load({ flipped: [] }, 0));
  scope.watch(
    () => carried && carried.shownAs === undefined && search.getState().result,
    (result) => {
      if (!result || !carried) return;
      carried.shownAs = samePlace(carried.from.trace, carried.step, result.trace);
      timeline.expect(carried.shownAs);
    },
  );

  return {
    ...store,
    timeline,
    search,
    load,
    change(settings) {
      const from = search.getState().result;
      const { step } = timeline.getState();
      const hasStepped = from && carried?.shownAs !== step;
      carried = hasStepped ? { from, step } : carried && { ...carried, shownAs: undefined };
      store.setState({ ...settings, flipped: [] });
    },
    flip(node) {
      const { flipped } = store.getState();
      store.setState({
        flipped: flipped.includes(node) ? flipped.filter((each) => each !== node) : [...flipped, node],
      });
    },
  };
}
