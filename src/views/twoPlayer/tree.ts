// The minimax search of the position on show.
import type { StoreApi } from "zustand/vanilla";
import type { TwoPlayerDescriptor } from "../../games/twoPlayer/descriptor";
import type { Position } from "../../games/twoPlayer/game";
import type { Scope } from "../../shell/state/scope";
import type { Task } from "../../shell/state/task";
import type { Timeline } from "../../shell/state/timeline";
import type { GameSearch, GameSearchResult } from "../../workers/jobs/twoPlayer";
import { lastStepOf, samePlace } from "./gameTree";

type Settings = Omit<GameSearch, "game" | "position">;

interface TreeState extends Settings {
  /** Nodes that the user has folded or unfolded. */
  readonly flipped: readonly number[];
}

export interface Tree extends StoreApi<TreeState> {
  readonly timeline: Timeline;
  readonly search: Task<"searchGame">;
  /** The size of the other algorithm's search, to set beside the one on show. */
  readonly other: Task<"countNodes">;
  load(state: TreeState, step: number): void;
  /** Stays at the same node, or as near to it as the other search comes. */
  change(settings: Partial<Settings>): void;
  flip(node: number): void;
}

export function createTree(
  scope: Scope,
  game: TwoPlayerDescriptor,
  positionOnShow: () => Position,
  isOnShow: () => boolean,
): Tree {
  const store = scope.store<TreeState>({
    prunes: true,
    ordersMoves: false,
    depth: game.twoPlayer.rules.longest,
    flipped: [],
  });
  function searchOnShow(): GameSearch {
    const { prunes, ordersMoves, depth } = store.getState();
    return { game: game.name, position: positionOnShow(), prunes, ordersMoves, depth };
  }
  const search = scope.task("searchGame", { input: searchOnShow, runsWhen: isOnShow });
  const other = scope.task("countNodes", {
    input: () => ({ ...searchOnShow(), prunes: !store.getState().prunes }),
    runsWhen: () => isOnShow() && search.getState().status === "done",
  });
  const timeline = scope.timeline({
    stepsPerSecond: 2,
    length() {
      const { result } = search.getState();
      return result ? lastStepOf(result.trace) : undefined;
    },
  });
  /** The place that the user last stepped to, and the step that stands for it in the search on show. */
  let carried: { readonly from: GameSearchResult; readonly step: number; shownAs?: number } | undefined;

  function load(state: Partial<TreeState>, step: number): void {
    carried = undefined;
    store.setState(state);
    timeline.expect(step);
  }

  scope.onChange(positionOnShow, () => load({ flipped: [] }, 0));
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
    other,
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
