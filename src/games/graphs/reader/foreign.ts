// Texts that are not read. Once a reading has failed, naming the text helps more than blaming a comma in it.
import { attempt, refuse, refuseAgain } from "./fault";

/** A line that only a program has. */
export const SCRIPT =
  /^[ \t]{0,40}(?:def \w+\(|class \w+ ?[:({]|function \w+ ?\(|(?:for|while|if) .{1,200}[:{]$|import [\w.]+(?: as \w+)?;?$|from [\w.]+ import |#include ?<|print\()/m;

const EDGES = 'Paste the edges alone, one a line, as in "A - B: 3", with lines such as "start: A" and "h(A) = 3".';

const FOREIGN: readonly (readonly [RegExp, string])[] = [
  [
    /^[a-z]\w{0,40}\([^()\n]{1,200},[^()\n]{1,200}\) ?\.(?: |$)/m,
    `these are Prolog facts, which are not read. ${EDGES}`,
  ],
  [/^ {0,40}<(?:\?xml|graphml|gexf)\b/m, "this is XML, which is not read. Export the graph as an edge list or as DOT."],
  [
    /^graph\s{0,9}\[|^\*vertices \d/im,
    "this is GML or Pajek, which is not read. Export the graph as an edge list or as DOT.",
  ],
  [
    /^[ \t]{0,40}(?:[\w.]{1,60} ?= ?)?(?:[\w.]{0,40}Graph\((?!\))|[\w.]{0,40}add_?edge\w{0,20}\()/im,
    'this is a call in a script, which is not run. Paste only the dictionary or the edges in it, and add "directed: no" if they run both ways.',
  ],
  [
    SCRIPT,
    "this is a script, which is not run. Paste only the dictionary or the list that holds the graph or the tree.",
  ],
  [
    /^(?:start_state|goal_states):|^\w{1,40}: """/m,
    `this is a course's test file with sections, which is not read. ${EDGES}`,
  ],
  [
    /(?<=^[^\s,;:]{1,40}\n)\d{1,6}\n(?=\S{1,100} \S)/m,
    `this is a test file with sections below their counts, which is not read. ${EDGES}`,
  ],
];

/** Gives what `read` gives. If that fails on a kind of text that is not read, the fault names the kind. */
export function orRefuseForeign<T>(text: string, read: () => T): T {
  const result = attempt(read);
  if (result.ok) return result.value;
  for (const [sign, cause] of FOREIGN) {
    const at = text.search(sign);
    if (at >= 0) refuse(text.slice(0, at).split("\n").length, cause);
  }
  return refuseAgain(result);
}
