// A traced search at one step, as a tree to draw and as words.

import { counted, figure } from "../../common/words";
import { unpack } from "../../games/puzzle/problem";
import { NONE } from "../../search/nodes";
import { rank } from "../../search/strategy";
import { frontierAt, type TracedNode } from "../../search/trace";
import type { Status } from "../../shell/ui/Stage";
import type { Tone, TreeNode } from "../../shell/ui/tree/layout";
import type { Setup, TracedSearch } from "../../workers/jobs/puzzle";

/** The number that is shown as f: g + h, unless the algorithm ranks by a sum of its own. */
export function fOf({ g, h }: TracedNode, setup: Setup): string {
  const hasOwnSum = setup.algorithm === "greedy" || setup.algorithm === "astar";
  return figure(hasOwnSum ? rank(setup, g, h) : g + h, 2);
}

export function treeAt({ trace, puzzle, setup }: TracedSearch, step: number, frontier: readonly number[]): TreeNode {
  const { root, end, node: current } = trace.steps[step];
  const tones = new Map<number, Tone>(frontier.map((id) => [id, "waiting"]));
  for (let id = current; id !== NONE; id = trace.nodes[id].parent) tones.set(id, id === current ? "current" : "path");
  const drawn: TreeNode[] = [];
  for (let id = root; id < end; id++) {
    const node = trace.nodes[id];
    const isDropped = node.fate === "duplicate" || node.fate === "over-bound";
    const f = `f ${fOf(node, setup)}`;
    drawn[id] = {
      id,
      label: id === root ? "" : String.fromCharCode(node.move),
      // Most nodes of a large tree are off the screen, and never asked.
      get cells() {
        return unpack(node.state, puzzle.goal.length).map((tile) => (tile === 0 ? "" : `${tile}`));
      },
      lines: [
        `g ${node.g}  h ${Math.round(node.h * 10) / 10}`,
        node.fate === "duplicate" ? "duplicate" : isDropped ? `${f}, cut off` : `${f}  #${id - root}`,
      ],
      tone: tones.get(id) ?? (isDropped ? "faded" : "plain"),
      children: [],
    };
    drawn[node.parent]?.children.push(drawn[id]);
  }
  return drawn[root];
}

/** A title, and one sentence on why this node was next. */
export function describeStep({ trace, setup }: TracedSearch, step: number): Status {
  const { kind, node: id, root, bound } = trace.steps[step];
  const node = trace.nodes[id];
  if (kind === "start" && step > 0) {
    return {
      title: `The bound rises to ${figure(bound ?? 0, 2)}`,
      detail: "The last pass found no goal, so IDA* starts again with the least f that it cut off.",
    };
  }
  if (kind === "start") {
    const first =
      bound === undefined
        ? "The frontier holds only the start."
        : `The first bound is the start's own f, ${figure(bound, 2)}.`;
    return { title: "The start", detail: `${first} Step forward to expand it.` };
  }
  if (kind === "goal")
    return {
      title: `The goal, in ${counted(node.g, "move")}`,
      detail: `Node #${id - root} was next, and it is the goal. The path to it is lit.`,
    };

  const rankOf = ({ g, h }: TracedNode): number => rank(setup, g, h);
  const rival = trace.nodes[frontierAt(trace, step - 1, setup)[1]];
  const isTied = rival && rankOf(rival) === rankOf(node);
  const tie = !isTied
    ? ""
    : setup.algorithm !== "idastar" && node.h < rival.h
      ? ", and the lowest h among equals"
      : ", and came first among equals";
  const reason = {
    bfs: `It is the shallowest on the frontier, at g = ${node.g}`,
    dfs: `It is the deepest on the frontier, at g = ${node.g}`,
    greedy: `It has the lowest h on the frontier, ${figure(node.h, 2)}`,
    astar: `It has the lowest f on the frontier, ${node.g} + ${setup.weight === 1 ? "" : `${setup.weight} × `}${figure(node.h, 2)} = ${fOf(node, setup)}`,
    idastar: `It is the deepest node whose f is within the bound of ${figure(bound ?? 0, 2)}`,
  }[setup.algorithm];
  return { title: `Expanding #${id - root}`, detail: `${reason}${tie}.` };
}
