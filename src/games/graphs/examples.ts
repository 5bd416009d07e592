import type { Setup } from "./setup";
import type { TreeSetup } from "./trees/run";

export interface Example<Choice> {
  readonly title: string;
  /** What it shows, and what to change to see the other side. */
  readonly point: string;
  readonly text: string;
  readonly setup: Choice;
}

const lines = (...parts: string[]): string => `${parts.join("\n").replaceAll("; ", "\n")}\n`;

export const GRAPH_EXAMPLES = {
  island: {
    title: "Across the island",
    point: "A* finds the same cheapest way as uniform cost, and expands half as many nodes.",
    setup: { algorithm: "astar" },
    text: lines(
      "start: Harbour; goal: Summit",
      "Harbour - Beach: 2; Harbour - Mill: 4; Harbour - Market: 3; Beach - Cave: 3; Market - Farm: 4",
      "Market - Bridge: 6; Mill - Bridge: 3; Mill - Forest: 5; Farm - Bridge: 4; Bridge - Tower: 3",
      "Forest - Summit: 7; Tower - Summit: 3",
      "h(Harbour) = 11; h(Beach) = 13; h(Cave) = 15; h(Market) = 11; h(Farm) = 9; h(Mill) = 8",
      "h(Bridge) = 5; h(Forest) = 6; h(Tower) = 3; h(Summit) = 0",
    ),
  },
  greedy: {
    title: "Greedy is misled",
    point: "The marsh looks nearer, so greedy search pays 12. A* counts the way so far too, and pays 7.",
    setup: { algorithm: "greedy" },
    text: lines(
      "start: Camp; goal: Town",
      "Camp - Marsh: 3; Camp - Road: 2; Marsh - Town: 9; Road - Inn: 2; Inn - Town: 3",
      "h(Camp) = 5; h(Marsh) = 2; h(Road) = 5; h(Inn) = 3; h(Town) = 0",
    ),
  },
  inconsistent: {
    title: "An inconsistent estimate",
    point:
      'No estimate is too high, yet A* that expands each node once pays 9: it closes C before the cheap way there is known. With duplicates set to "seen" it takes C up again, and pays 7.',
    setup: { algorithm: "astar", duplicates: "expanded" },
    text: lines(
      "start: S; goal: G",
      "S -> A: 1; S -> B: 2; A -> C: 1; B -> C: 2; C -> G: 5",
      "h(S) = 3; h(A) = 6; h(B) = 1; h(C) = 1; h(G) = 0",
    ),
  },
  early: {
    title: "Testing the goal too early",
    point:
      "Uniform cost that tests a node as it is made pays 9 for the direct edge. Testing it as it is taken finds 6.",
    setup: { algorithm: "ucs", goalTest: "generate" },
    text: lines("start: S; goal: G", "S -> A: 2; S -> G: 9; A -> B: 1; B -> G: 3"),
  },
  cycle: {
    title: "Round and round",
    point:
      'Depth-first tree search circles for ever, one step from the goal. With duplicates set to "path" it gets there.',
    setup: { algorithm: "dfs", duplicates: "none" },
    text: lines("start: S; goal: G", "S -> A; A -> B; B -> S; B -> G"),
  },
} as const satisfies Record<string, Example<Setup>>;

export const TREE_EXAMPLES = {
  cuts: {
    title: "Two cuts",
    point: "Alpha-beta finds minimax's value, 5, from six of the nine leaves.",
    setup: { algorithm: "alphabeta" },
    text: "[[6, 5, 9], [4, 8, 7], [7, 1, 3]]\n",
  },
  order: {
    title: "The worst order",
    point: "With the best move always last, alpha-beta looks at all eight leaves. In the best order it needs five.",
    setup: { algorithm: "alphabeta" },
    text: "[[[3, 4], [1, 2]], [[7, 8], [5, 6]]]\n",
  },
  equal: {
    title: "A cut on equal values",
    point: 'Cutting at α ≥ β skips two leaves. With prune set to "strict", an equal value cuts nothing.',
    setup: { algorithm: "alphabeta", prune: "equal" },
    text: "[[4, 7], [4, 9, 6]]\n",
  },
} as const satisfies Record<string, Example<TreeSetup>>;
