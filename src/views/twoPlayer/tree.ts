// The search of the position on show.
import type { StoreApi } from "zustand/vanilla";
import type { TwoPlayerDescriptor } from "../../games/twoPlayer/descriptor";
import type { Position } from "../../games/twoPlayer/game";
import type { Scope } from "../../shell/state/scope";
import type { Task } from "../../shell/state/task";
import type { Timeline } from "../../shell/state/timeline";
import type { InputOf } from "../../workers/jobs/table";
import type { GameSearch, GameSearchResult } from "../../workers/jobs/twoPlayer";
import { lastStepOf, samePlace } from "./gameTree";
import { PLAYOUTS } from "./link";

interface Settings extends Omit<GameSearch, "game" | "position" | "prunes"> {
  readonly algorithm: "minimax" | "alphabeta" | "mcts";
  readonly playouts: number;
}

interface TreeState extends Settings {
  /** Nodes that the user has folded or unfolded. */
  readonly flipped: readonly number[];
}

export interface Tree extends StoreApi<TreeState> {
  readonly timeline: Timeline;
  readonly search: Task<"searchGame">;
  /** The sizes of the searches that are set side by side. */
  readonly counts: Task<"countNodes">;
  readonly growth: Task<"growTree">;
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
    algorithm: "alphabeta",
    playouts: PLAYOUTS,
    ordersMoves: false,
    depth: game.twoPlayer.rules.longest,
    flipped: [],
  });
  const isMonteCarlo = (): boolean => store.getState().algorithm === "mcts";
  function problem(): InputOf<"countNodes"> | undefined {
    const { depth, evaluation } = store.getState();
    return isOnShow() && !isMonteCarlo()
      ? { game: game.name, position: positionOnShow(), depth, evaluation }
      : undefined;
  }
  const search = scope.task("searchGame", {
    input() {
      const { algorithm, ordersMoves, depth, evaluation } = store.getState();
      const prunes = algorithm !== "minimax";
      return { game: game.name, position: positionOnShow(), prunes, ordersMoves, depth, evaluation };
    },
    runsWhen: () => isOnShow() && !isMonteCarlo(),
  });
  const counts = scope.task("countNodes", { input: problem, runsWhen: () => search.getState().status === "done" });
  const growth = scope.task("growTree", {
    input: () => ({ game: game.name, position: positionOnShow(), playouts: store.getState().playouts, seed: 1 }),
    runsWhen: () => isOnShow() && isMonteCarlo(),
  });
  const timeline = scope.timeline({
    stepsPerSecond: 2,
    length() {
      if (isMonteCarlo()) return growth.getState().result?.length;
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
    counts,
    growth,
    load,
    change(settings) {
      // A playout is no place in the tree of minimax.
      if (settings.algorithm === "mcts" || (settings.algorithm && isMonteCarlo()))
        return scope.batch(() => load({ ...settings, flipped: [] }, 0));
      const from = !isMonteCarlo() && search.getState().result;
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
