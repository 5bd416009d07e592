import type { PageEntry } from "../../shell/ui/entry";
import { Script } from "../../views/challenges/Script";

const MARKS = ["dfs        pass", "bfs        pass", "ucs        FAIL", "", "S → G costs 9, but", "S → A → G costs 5."];

export const check: PageEntry = {
  route: "check",
  title: "Check",
  colour: "violet",
  keys: [
    ["Ctrl or ⌘ Enter", "In the editor: run the checks"],
    ["E", "From a failing case: edit the code"],
  ],
  card: {
    title: "Check your own search",
    text: "Write BFS, A* or alpha-beta, and see the smallest case that breaks it.",
    Preview: ({ beat }) => <Script lines={MARKS} beat={beat} />,
    more: [
      ["A*", "task=astar"],
      ["Alpha-beta", "task=alphabeta"],
    ],
  },
  load: () => import("./page"),
};
