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
  romania: {
    title: "Romania",
    point:
      "The road map from Russell and Norvig's Artificial Intelligence: A Modern Approach, chapter 3. A* pays 418 through Pitesti, and greedy search 450 through Fagaras.",
    setup: { algorithm: "astar" },
    text: lines(
      "# From S. Russell and P. Norvig, Artificial Intelligence: A Modern Approach, chapter 3.",
      "start: Arad; goal: Bucharest",
      "Arad - Sibiu: 140; Arad - Timisoara: 118; Arad - Zerind: 75; Zerind - Oradea: 71; Sibiu - Fagaras: 99",
      "Oradea - Sibiu: 151; Sibiu - Rimnicu Vilcea: 80; Timisoara - Lugoj: 111; Lugoj - Mehadia: 70",
      "Mehadia - Drobeta: 75; Drobeta - Craiova: 120; Rimnicu Vilcea - Craiova: 146; Rimnicu Vilcea - Pitesti: 97",
      "Fagaras - Bucharest: 211; Pitesti - Bucharest: 101; Craiova - Pitesti: 138; Bucharest - Giurgiu: 90",
      "Bucharest - Urziceni: 85; Urziceni - Hirsova: 98; Hirsova - Eforie: 86; Urziceni - Vaslui: 142",
      "Vaslui - Iasi: 92; Iasi - Neamt: 87",
      "h(Arad) = 366; h(Bucharest) = 0; h(Craiova) = 160; h(Drobeta) = 242; h(Eforie) = 161; h(Fagaras) = 176",
      "h(Giurgiu) = 77; h(Hirsova) = 151; h(Iasi) = 226; h(Lugoj) = 244; h(Mehadia) = 241; h(Neamt) = 234",
      "h(Oradea) = 380; h(Pitesti) = 100; h(Rimnicu Vilcea) = 193; h(Sibiu) = 253; h(Timisoara) = 329",
      "h(Urziceni) = 80; h(Vaslui) = 199; h(Zerind) = 374",
      "# The places are those of the book's companion code, aima-python.",
      "at(Arad) = 91, 492; at(Bucharest) = 400, 327; at(Craiova) = 253, 288; at(Drobeta) = 165, 299",
      "at(Eforie) = 562, 293; at(Fagaras) = 305, 449; at(Giurgiu) = 375, 270; at(Hirsova) = 534, 350",
      "at(Iasi) = 473, 506; at(Lugoj) = 165, 379; at(Mehadia) = 168, 339; at(Neamt) = 406, 537",
      "at(Oradea) = 131, 571; at(Pitesti) = 320, 368; at(Rimnicu Vilcea) = 233, 410; at(Sibiu) = 207, 457",
      "at(Timisoara) = 94, 410; at(Urziceni) = 456, 350; at(Vaslui) = 509, 444; at(Zerind) = 108, 531",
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
  meeting: {
    title: "Meeting in the middle",
    point: "The two sides first meet at M, on a path that costs 10. They go on, and find one that costs 9.",
    setup: { algorithm: "bidirectional" },
    text: lines("start: S; goal: G", "S - M: 5; M - G: 5; S - A: 3; A - B: 3; B - G: 3"),
  },
  foothill: {
    title: "Stuck on a foothill",
    point: "Every way on from the knoll looks worse, so hill climbing gives up. With backtracking it gets there.",
    setup: { algorithm: "hill" },
    text: lines(
      "start: Hut; goal: Peak",
      "Hut - Knoll: 2; Hut - Ridge: 3; Knoll - Lake: 2; Ridge - Saddle: 3; Saddle - Peak: 2",
      "h(Hut) = 6; h(Knoll) = 3; h(Lake) = 4; h(Ridge) = 5; h(Saddle) = 2; h(Peak) = 0",
    ),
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
  chance: {
    title: "A gamble",
    point: "The first move is safer, with 4 at worst. The second may give 0, but is worth 6 on average.",
    setup: { algorithm: "expectimax" },
    text: "[[4, 6], [0.25: 0, 0.75: [8, 2]]]\n",
  },
} as const satisfies Record<string, Example<TreeSetup>>;
