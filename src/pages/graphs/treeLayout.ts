import { type HierarchyPointNode, hierarchy, tree } from "d3-hierarchy";

/** A tree in rows, with its siblings closer together than its cousins. */
export function layOutTree(
  root: number,
  childrenOf: (node: number) => readonly number[] | undefined,
  widthOf: (node: number) => number,
  rowHeight: number,
): HierarchyPointNode<number>[] {
  const layout = tree<number>()
    .nodeSize([1, rowHeight])
    .separation((a, b) => (widthOf(a.data) + widthOf(b.data)) / 2 + (a.parent === b.parent ? 6 : 16));
  return layout(hierarchy(root, childrenOf)).descendants();
}
