import type { PageEntry } from "../../shell/ui/entry";
import { Script } from "../../views/challenges/Script";

const SESSION = [
  "Round number 500.",
  " X | O | X",
  "---+---+---",
  " O | X |",
  "---+---+---",
  "   |   | O",
  "",
  "6",
  "Congratulations!",
  "VolgaCTF{…}",
];

export const challenges: PageEntry = {
  route: "challenges",
  title: "Challenges",
  colour: "violet",
  keys: [],
  card: {
    title: "Capture two flags",
    text: "A 500-round match and 100 puzzles from real CTFs, served again.",
    Preview: ({ beat }) => <Script lines={SESSION} beat={beat} />,
    more: [["Type it yourself", "mode=type"]],
  },
  load: () => import("./page"),
};
