import { expect, test } from "vitest";
import { seeded } from "../../src/common/random";
import { range } from "../../src/common/range";
import { NONE, Nodes } from "../../src/search/nodes";
import { createPathOrder } from "../../src/search/pathOrder";

test.each([
  ["the newest", (leaves) => leaves.length - 1],
  ["the oldest", () => 0],
  ["one of the newest", (leaves, random) => Math.max(0, leaves.length - 1 - random.below(4))],
])("paths are ordered as their spellings are, where %s leaf grows", (_, pick) => {
  const random = seeded(1);
  const nodes = new Nodes(1);
  const paths = ["a"];
  const spelled = (a, b) => (a < b ? -1 : Number(a > b));
  const byPath = createPathOrder(nodes, (a, b) => spelled(paths[a].at(-1), paths[b].at(-1)));
  const leaves = [nodes.add(Int32Array.of(0), NONE, 0, 0, 0)];
  for (const _ of range(1500)) {
    const [parent] = leaves.splice(pick(leaves, random), 1);
    for (const name of ["ba", "c", "cab", "ab"][random.below(4)]) {
      leaves.push(nodes.add(Int32Array.of(0), parent, 0, 0, 0));
      paths.push(paths[parent] + name);
    }
    const [a, b] = [paths.length - 1, random.below(paths.length)];
    expect(Math.sign(byPath(a, b))).toBe(spelled(paths[a], paths[b]));
  }
  expect(
    range(paths.length)
      .sort(byPath)
      .map((node) => paths[node]),
  ).toEqual(paths.toSorted());
});
