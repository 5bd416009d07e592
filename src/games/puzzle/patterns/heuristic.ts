import type { Heuristic } from "../../../search/problem";
import { blankOf, tileAt } from "../problem";
import type { View } from "./views";

/** +1 or −1: how a group's value differs between two readings one move apart. */
function change(before: number, after: number): number {
  return 2 - ((after - before) & 3);
}

/** The pattern tables for the searches of `search/`. An estimate holds each view's sum in a byte. */
export function patternHeuristic(views: readonly View[]): Heuristic {
  return {
    estimate: (state) => views.reduce((sums, view, at) => sums | (view.estimate(state) << (8 * at)), 0),
    estimateChild(child, parent, parentSums) {
      const tile = tileAt(child, blankOf(parent));
      let sums = parentSums;
      for (let at = 0; at < views.length; at++) {
        const { read, groupOf } = views[at];
        sums += change(read(parent, groupOf[tile]), read(child, groupOf[tile])) << (8 * at);
      }
      return sums;
    },
    moves: (sums) => Math.max(sums & 255, (sums >> 8) & 255, sums >> 16),
  };
}
