// Mermaid's flowcharts. Its own parser needs a browser and weighs megabytes, so the statements on edges are read here.
import { quoted } from "../../words";
import { addEdge, addNode, type Draft, type Form } from "../draft";
import { refuse } from "../fault";
import type { Format } from "../format";
import { addNodeLabel, costInLabel } from "../labels";

const OPENING = /^[ \t]{0,40}(?:(?:graph|flowchart) +(?:T[BD]|BT|LR|RL)\b|flowchart *$)/m;
/** Without its first line, a flowchart still shows by a label beside an arrow. */
const LABELLED_ARROW = /--> ?\||\w\[[^\]\d\n][^\]\n]{0,100}\] ?-->|--> ?\w{1,40}\[[^\]\d\n]/;
const FRONT_MATTER = /^\s{0,200}---\n[\s\S]{0,2000}?\n---(?=\n)/;

const IGNORED =
  /(?:graph|flowchart)(?: +(?:T[BD]|BT|LR|RL)\b| *(?=;|$))|end *(?=;|$)|(?:%%|(?:subgraph|direction|style|classDef|class|linkStyle|click) +(?![-=&])|acc(?:Title|Descr)\b).*/y;
const ID = /[\p{L}\p{N}_]+(?:[-.][\p{L}\p{N}_]+)*/uy;
const SHAPE = /(?:[[({]{1,3}|>)[/\\]?(?:"([^"]*)"|([^\])}]*?))[/\\]?[\])}]{1,3}|@\{[^}]*\}/y;
const CLASS = /:::[\w-]+/y;
/** `-->`, `---`, `-.->` and `==>`, with any heads. */
const LINK = /([<ox]?)(?:(?:-{2,}|={2,})(?:(>|[ox](?= ))|[-=])|-\.+-(>?))/y;
/** The same with a label in the middle, as in `-- 5 -->`. */
const SPLIT_LINK = /(<?)(?:--|==|-\.) ?([^|]{1,200}?) ?(?:(?:-{2,}|={2,})(?:(>)|[-=])|\.-(>?))/y;

export const mermaid: Format<string> = {
  isMine: (text) => OPENING.test(text) || LABELLED_ARROW.test(text),
  read(text, draft) {
    const body = text.replace(FRONT_MATTER, (matter) => matter.replace(/.+/g, ""));
    for (const [at, line] of body.split("\n").entries()) addLine(draft, line.trim(), at + 1);
  },
};

function addLine(draft: Draft, text: string, line: number): void {
  let at = 0;
  function take(pattern: RegExp): RegExpExecArray | null {
    while (text[at] === " " || text[at] === "\t") at++;
    pattern.lastIndex = at;
    const found = pattern.exec(text);
    if (found) at = pattern.lastIndex;
    return found;
  }

  function stop(): never {
    const place = at < text.length ? `cannot be read from ${quoted(text.slice(at))} on` : "ends too soon";
    return refuse(line, `this line of Mermaid ${place}. An edge is written "A -->|3| B".`);
  }

  /** One node, or several with `&` between them. */
  function takeNodes(): string[] {
    const nodes: string[] = [];
    do {
      const [id] = take(ID) ?? stop();
      const [, inQuotes, label = inQuotes] = take(SHAPE) ?? [];
      take(CLASS);
      if (label) addNodeLabel(draft, line, id, label);
      nodes.push(id);
    } while (take(/&/y));
    return nodes;
  }

  function takeLink(): { form: Form; cost?: string } | undefined {
    const whole = take(LINK);
    const [sign, tail, middle, ...heads] = whole ? whole.toSpliced(2, 0, "") : (take(SPLIT_LINK) ?? []);
    if (sign === undefined) return undefined;
    const label = (take(/\|([^|]*)\|/y)?.[1] ?? middle).replaceAll('"', "");
    return { form: heads.some(Boolean) && !tail ? "arrow" : "double arrow", cost: costInLabel(draft, line, label) };
  }

  while (at < text.length) {
    if (take(/;/y) || take(IGNORED)) continue;
    let tails = takeNodes();
    let link = takeLink();
    if (!link) for (const node of tails) addNode(draft, line, node);
    for (; link; link = takeLink()) {
      const heads = takeNodes();
      for (const from of tails) for (const to of heads) addEdge(draft, link.form, line, from, to, link.cost);
      tails = heads;
    }
    // `~~~` is a link that only places nodes.
    if (!take(/;|~{3,}|%%.*|$/y)) stop();
  }
}
