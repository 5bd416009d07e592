import type { PageEntry } from "../../shell/ui/entry";
import { Script } from "../../views/challenges/Script";

const CODE = [
  "function move(board) {",
  "  // The centre first.",
  "  if (!board[4]) {",
  "    return 4;",
  "  }",
  "",
  "  // Your idea here.",
  "  return board",
  '    .indexOf("");',
  "}",
];

export const bots: PageEntry = {
  route: "bots",
  title: "Bots",
  colour: "teal",
  keys: [["Ctrl or ⌘ Enter", "In the editor: run the bot"]],
  card: {
    title: "Write a bot",
    text: "One function plays a board game, guides a search or steers a snake.",
    Preview: ({ beat }) => <Script lines={CODE} beat={beat} />,
    more: [["Start with a snake", "kind=snake"]],
  },
  load: () => import("./page"),
};
