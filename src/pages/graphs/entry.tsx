import type { ReactNode } from "react";
import type { PageEntry, PreviewProps } from "../../shell/ui/entry";

/** The first four are the way to the goal. */
const NODES = [
  [14, 50],
  [42, 20],
  [60, 56],
  [86, 80],
  [30, 82],
  [82, 22],
];

function Preview({ beat }: PreviewProps): ReactNode {
  const reached = (Math.floor(beat / 4) + 3) % 6;
  return (
    <svg viewBox="0 0 100 100" aria-hidden="true" fill="none" stroke="var(--edge)" strokeWidth={1.5}>
      <path d="M14 50L42 20L60 56L86 80L82 22L42 20M14 50L30 82L60 56" />
      <polyline points={NODES.slice(0, Math.min(4, reached + 1)).join(" ")} stroke="var(--accent)" strokeWidth={4} />
      {NODES.map(([x, y], at) => (
        <circle key={x} cx={x} cy={y} r={9} fill={at <= Math.min(3, reached) ? "var(--accent)" : "var(--panel)"} />
      ))}
    </svg>
  );
}

export const graphs: PageEntry = {
  route: "graphs",
  title: "Graphs",
  colour: "indigo",
  keys: [
    ["E", "Edit the graph or the tree"],
    ["P", "Practise on it"],
    ["N", "In practice: a new exercise"],
    ["Z", "In editing: undo"],
  ],
  card: {
    title: "Bring your own exercise",
    text: "Step through A* on any graph, or alpha-beta on any tree. Then try it yourself.",
    Preview,
    more: [
      ["Game trees", "kind=tree"],
      ["Practise", "mode=practice&random=easy"],
    ],
  },
  load: () => import("./page"),
};
