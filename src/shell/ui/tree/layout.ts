import { hierarchy, tree } from "d3-hierarchy";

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

/** `x` is a node's middle and `y` its top. */
export interface Placed {
  readonly node: TreeNode;
  readonly x: number;
  readonly y: number;
  readonly parent?: { readonly x: number; readonly y: number };
}

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export interface Layout {
  readonly placed: readonly Placed[];
  readonly box: Box;
}

export function layOut(root: TreeNode): Layout {
  const arrange = tree<TreeNode>()
    .nodeSize([NODE_WIDTH + 10, NODE_HEIGHT + 38])
    .separation((a, b) => (a.parent === b.parent ? 1 : 1.15));
  const placed = arrange(hierarchy(root))
    .descendants()
    .map(({ data, x, y, parent }) => ({ node: data, x, y, parent: parent ?? undefined }));
  const box = { left: 0, top: -20, right: 0, bottom: 0 };
  for (const { x, y } of placed) {
    box.left = Math.min(box.left, x - NODE_WIDTH);
    box.right = Math.max(box.right, x + NODE_WIDTH);
    box.bottom = Math.max(box.bottom, y + NODE_HEIGHT + 20);
  }
  return { placed, box };
}
