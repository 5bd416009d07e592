// What a student's function is run on, as it is sent to the harness. A harness makes a `problem` or a `game` of it.
import { range } from "../../common/range";
import type { Graph } from "../../games/graphs/graph";
import type { Mover, TreeNode } from "../../games/graphs/trees/tree";
import { type Board, sizeOf } from "../../games/puzzle/board";
import { moveGraph, type Puzzle } from "../../games/puzzle/rules";

export type Successor = readonly [state: string, cost: number];

export interface GraphWorld {
  readonly kind: "graph";
  readonly start: string;
  readonly goals: readonly string[];
  readonly nodes: readonly (readonly [state: string, estimate: number, successors: readonly Successor[]])[];
}

/** A state is a board's tiles with spaces between them. Too many to list, they are made as they are needed. */
export interface PuzzleWorld {
  readonly kind: "puzzle";
  readonly start: string;
  readonly goals: readonly string[];
  /** For each cell, those that a blank there can move to. */
  readonly moves: readonly (readonly number[])[];
  /** What a tile on a cell adds to the estimate, by tile and then by cell. */
  readonly distances: readonly (readonly number[])[];
}

export interface TreeWorld {
  readonly kind: "tree";
  readonly start: string;
  /** A node with three children has the first three of these. */
  readonly moves: readonly string[];
  readonly nodes: readonly (readonly [state: string, player: Mover, value: number, children: readonly string[]])[];
}

export type World = GraphWorld | PuzzleWorld | TreeWorld;

export function graphWorld({ nodes, edges, start, goals }: Graph): GraphWorld {
  const successors = new Map(nodes.map(({ name }) => [name, [] as Successor[]]));
  for (const { from, to, cost, isOneWay } of edges) {
    successors.get(from)?.push([to, cost]);
    if (!isOneWay && from !== to) successors.get(to)?.push([from, cost]);
  }
  return { kind: "graph", start, goals, nodes: nodes.map(({ name, h }) => [name, h, successors.get(name) ?? []]) };
}

/** `costs` gives a tile's share of the estimate, by its cell and then its home. */
export function puzzleWorld({ rule, goal }: Puzzle, board: Board, costs: readonly (readonly number[])[]): PuzzleWorld {
  return {
    kind: "puzzle",
    start: board.join(" "),
    goals: [goal.join(" ")],
    moves: moveGraph(rule, sizeOf(goal)).map((moves) => moves.map(({ to }) => to)),
    distances: range(goal.length).map((tile) => costs.map((row) => (tile === 0 ? 0 : row[goal.indexOf(tile)]))),
  };
}

export function stateOf({ name, leaf }: TreeNode): string {
  return leaf === undefined ? name : `leaf #${leaf + 1}`;
}

export function moveName(child: number): string {
  return `move ${child + 1}`;
}

export function treeWorld(nodes: readonly TreeNode[]): TreeWorld {
  const states = nodes.map(stateOf);
  return {
    kind: "tree",
    start: states[0],
    moves: range(Math.max(...nodes.map(({ children }) => children.length))).map(moveName),
    nodes: nodes.map(({ player, value = 0, children }, at) => [
      states[at],
      player,
      value,
      children.map((child) => states[child]),
    ]),
  };
}
