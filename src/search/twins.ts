import { NONE, type Nodes } from "./nodes";
import type { State } from "./problem";
import { Seen } from "./seen";
import { isBounded, type Strategy } from "./strategy";

/** A rule for duplicates, with whatever it must remember. */
export interface Twins {
  /** The earlier node that makes a child of `parent` a duplicate, or `NONE`. */
  find(child: State, parent: number): number;
  /** Told of each node that joins the frontier, and of each that has its turn. */
  queued?(state: State, node: number): void;
  taken?(state: State, node: number): void;
  /** Whether a node that leaves the frontier has lost its turn to a twin. */
  isStale?(state: State, node: number): boolean;
  /** Of the rule `seen`, for the search to grow between expansions. */
  readonly table?: Seen;
}

export function createTwins({ algorithm, duplicates }: Strategy, nodes: Nodes, words: number): Twins {
  switch (duplicates ?? (isBounded(algorithm) ? "parent" : "seen")) {
    case "seen":
      return generatedBefore(new Seen(nodes, words), algorithm === "ucs" || algorithm === "astar");
    case "expanded":
      return expandedBefore();
    case "path":
      return algorithm === "dfs" || isBounded(algorithm) ? onTheOnePath(nodes) : onItsOwnPath(nodes);
    case "parent":
      return grandparent(nodes);
    case "none":
      return { find: () => NONE };
  }
}

type Key = number | string;

function keyOf(state: State): Key {
  return state.length === 1 ? state[0] : state.join();
}

function generatedBefore(table: Seen, isReplaceable: boolean): Twins {
  return {
    table,
    find: (child) => table.get(child),
    queued: (state, node) => table.set(state, node),
    isStale: (state, node) => isReplaceable && table.get(state) !== node,
  };
}

function expandedBefore(): Twins {
  const expanded = new Map<Key, number>();
  return {
    find: (child) => expanded.get(keyOf(child)) ?? NONE,
    taken: (state, node) => expanded.set(keyOf(state), node),
    isStale: (state) => expanded.has(keyOf(state)),
  };
}

/** A depth-first search has one path at a time, so a look-up takes the place of a walk up the tree. */
function onTheOnePath(nodes: Nodes): Twins {
  const path: Key[] = [];
  const onPath = new Map<Key, number>();
  return {
    find: (child) => onPath.get(keyOf(child)) ?? NONE,
    taken(state, node) {
      while (path.length > nodes.depths[node]) onPath.set(path.pop() as Key, NONE);
      path.push(keyOf(state));
      onPath.set(keyOf(state), node);
    },
  };
}

/** The walk up the tree ends at the least depth at which the state was ever expanded. */
function onItsOwnPath(nodes: Nodes): Twins {
  const shallowest = new Map<Key, number>();
  const depthOf = (state: State): number => shallowest.get(keyOf(state)) ?? Infinity;
  return {
    find(child, parent) {
      const least = depthOf(child);
      for (let at = parent; at !== NONE && nodes.depths[at] >= least; at = nodes.parents[at]) {
        if (nodes.holds(at, child)) return at;
      }
      return NONE;
    },
    taken: (state, node) => shallowest.set(keyOf(state), Math.min(depthOf(state), nodes.depths[node])),
  };
}

function grandparent(nodes: Nodes): Twins {
  return {
    find(child, parent) {
      const before = nodes.parents[parent];
      return before !== NONE && nodes.holds(before, child) ? before : NONE;
    },
  };
}
