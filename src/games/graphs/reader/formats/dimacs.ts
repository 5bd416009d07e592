// The DIMACS challenges' files: `p sp 5 7`, then arcs `a 1 2 13` or edges `e 1 2`. A line that begins with `c` is a comment.
import { counted } from "../../../../common/words";
import { quoted } from "../../words";
import { addEdge, addNumberedNodes } from "../draft";
import { refuse } from "../fault";
import type { Format } from "../format";

const PROBLEM = /^p[ \t]+[a-z]+[ \t]+(\d+)[ \t]+(\d+)[ \t]*$/m;

export const dimacs: Format<string> = {
  isMine: (text) => PROBLEM.test(text) && /^(?:[ae][ \t]+\d+[ \t]+\d|p\s+sp\s)/m.test(text),
  read(text, draft) {
    const problem =
      PROBLEM.exec(text) ?? refuse(1, 'DIMACS needs a line that counts the nodes and edges, as in "p sp 5 7".');
    const [nodeCount, edgeCount] = problem.slice(1).map(Number);
    const head = text.slice(0, problem.index).split("\n").length;
    for (const [at, written] of text.split("\n").entries()) {
      const [kind, from, to, cost, more] = written.trim().split(/\s+/, 5);
      if (kind === "" || kind === "c" || kind[0] === "#" || at + 1 === head) continue;
      if (!(kind === "a" ? cost : kind === "e" && to) || more)
        refuse(at + 1, `${quoted(written)} is no line of DIMACS. An arc is written "a 1 2 13".`);
      const stranger = [from, to].find((node) => !/^[1-9]\d*$/.test(node) || Number(node) > nodeCount);
      if (stranger) refuse(at + 1, `the node ${quoted(stranger)} is not a number from 1 to ${nodeCount}.`);
      addEdge(draft, kind === "a" ? "arrow" : "double arrow", at + 1, from, to, cost);
    }
    addNumberedNodes(draft, head, 1, nodeCount);
    if (draft.edges.length !== edgeCount)
      draft.warnings.push({
        line: head,
        text: `this line counts ${counted(edgeCount, "edge")}, and the text has ${draft.edges.length}.`,
      });
  },
};
