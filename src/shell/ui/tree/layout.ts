import { type HierarchyPointNode, hierarchy, tree } from "d3-hierarchy";
import { type Bounds, boundsOf } from "../bounds";

/** `waiting` is on the frontier; `faded` was pruned, cut off or dropped. */
export type Tone = "plain" | "waiting" | "current" | "path" | "faded";

export interface TreeNode {
  readonly id: number;
  /** The move that leads here. */
  readonly label: string;
  /** A square board, row by row. */
  readonly cells: readonly string[];
  /** Two short lines under the board. */
  readonly lines: readonly string[];
  readonly tone: Tone;
  readonly children: TreeNode[];
}

export const NODE_WIDTH = 76;
export const NODE_HEIGHT = 106;

/** `x` is a node's middle, and `y` its row. */
export type Placed<Node = TreeNode> = HierarchyPointNode<Node>;

export interface Layout {
  readonly placed: readonly Placed[];
  readonly box: Bounds;
}

interface TreeShape<Node> {
  childrenOf(node: Node): readonly Node[] | undefined;
  widthOf(node: Node): number;
  readonly rowHeight: number;
  readonly gaps?: readonly [siblings: number, cousins: number];
}

/** Any tree in rows, with its siblings closer together than its cousins. */
export function layOutTree<Node>(root: Node, shape: TreeShape<Node>): Placed<Node>[] {
  const { childrenOf, widthOf, rowHeight, gaps: [siblings, cousins] = [6, 16] } = shape;
  const arrange = tree<Node>()
    .nodeSize([1, rowHeight])
    .separation((a, b) => (widthOf(a.data) + widthOf(b.data)) / 2 + (a.parent === b.parent ? siblings : cousins));
  return arrange(hierarchy(root, childrenOf)).descendants();
}

export function layOutBoards(root: TreeNode): Layout {
  const placed = layOutTree(root, {
    childrenOf: (node) => node.children,
    widthOf: () => NODE_WIDTH,
    rowHeight: NODE_HEIGHT + 38,
    gaps: [10, 22.9],
  });
  return { placed, box: boundsOf(placed.map(({ x, y }) => [x, y, NODE_WIDTH, 20, NODE_HEIGHT + 20])) };
}
