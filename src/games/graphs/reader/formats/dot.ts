// Graphviz's language.
import { type ClusterStatementASTNode, type DotASTNode, type EdgeASTNode, parse } from "@ts-graphviz/ast";
import { MAX_DOT_CHARACTERS } from "../../limits";
import { quoted } from "../../words";
import { addEdge, addEstimate, addNode, type Draft, roleOf } from "../draft";
import { refuse } from "../fault";
import type { Format } from "../format";
import { addNodeLabel, costInLabel } from "../labels";

type Attributes = Readonly<Record<string, string | undefined>>;
type Statement = ClusterStatementASTNode;

const OPENING =
  /(?:^|\*\/)[ \t]{0,40}(?:strict\s{1,9})?(?:di)?graph(?:\s{1,9}(?:"[^"\n]{0,200}"|[\p{L}\w.]{1,200}))?\s{0,40}\{(?!\s{0,200}["']?\w{1,100}["']?: ?[[{(])/imu;
/** The parser takes `a -> {b c}`, but not the same with semicolons. */
const GROUP = /(?<=-[->] ?)\{[^{}=\n]{1,500}\}|\{[^{}=\n]{1,500}\}(?= ?-[->])/g;

export const dot: Format<string> = {
  isMine: (text) => OPENING.test(text),
  read(text, draft) {
    for (const graph of parseDot(text).children) {
      if (graph.type === "Graph") addStatements(draft, graph.children, { dir: graph.directed ? "forward" : "none" });
    }
  },
};

function parseDot(text: string): DotASTNode {
  if (text.length > MAX_DOT_CHARACTERS)
    refuse(undefined, "the text is larger than 2 MiB, which is the limit for DOT. An edge list may have 16.");
  const source = text.replace(GROUP, (group) => group.replaceAll(";", " "));
  try {
    return parse(source, { maxASTNodes: 0 });
  } catch (error) {
    const { line = 1, offset = 0 } =
      (error as { cause?: { location?: Statement["location"] } }).cause?.location?.start ?? {};
    const rest = text.slice(offset, offset + 50).split("\n")[0];
    const advice = /^-[->]/.test(rest)
      ? 'A "graph" has "--" between nodes, and a "digraph" has "->".'
      : 'An edge is written "a -> b [weight=3]".';
    return refuse(
      line,
      rest ? `the DOT cannot be read from ${quoted(rest)} on. ${advice}` : "the DOT ends before its last bracket.",
    );
  }
}

/** `inherited` are the attributes that an edge has unless it gives its own. */
function addStatements(draft: Draft, statements: readonly Statement[], inherited: Attributes): void {
  let usual = inherited;
  for (const statement of statements) {
    const line = statement.location?.start.line ?? 1;
    if (statement.type === "Subgraph") addStatements(draft, statement.children, usual);
    else if (statement.type === "Edge") addEdges(draft, statement, { ...usual, ...attributesOf(statement.children) });
    else if (statement.type === "AttributeList" && statement.kind === "Edge")
      usual = { ...usual, ...attributesOf(statement.children) };
    else if (statement.type === "Node") {
      const name = statement.id.value;
      addNode(draft, line, name);
      for (const [key, value = ""] of Object.entries(attributesOf(statement.children))) {
        if (key === "label" || key === "xlabel") addNodeLabel(draft, line, name, value);
        else if (roleOf(key) === "estimates") addEstimate(draft, line, name, value);
      }
    }
  }
}

function addEdges(draft: Draft, { targets, location }: EdgeASTNode, attributes: Attributes): void {
  if (attributes.style === "invis") return;
  const line = location?.start.line ?? 1;
  const { dir } = attributes;
  const form = dir === "none" || dir === "both" ? "double arrow" : "arrow";
  const cost = costOf(draft, line, attributes);
  const groups = targets.map((target) =>
    (target.type === "NodeRef" ? [target] : target.children).map(({ id }) => id.value),
  );
  for (let at = 1; at < groups.length; at++) {
    const [tails, heads] = dir === "back" ? [groups[at], groups[at - 1]] : [groups[at - 1], groups[at]];
    for (const from of tails) for (const to of heads) addEdge(draft, form, line, from, to, cost);
  }
}

function costOf(
  draft: Draft,
  line: number,
  { cost, weight, distance, length, len, label = "" }: Attributes,
): string | undefined {
  const given = cost ?? weight ?? distance ?? length;
  if (given === undefined) return costInLabel(draft, line, label) ?? len;
  if (/^ *[\d.]+ *$/.test(label) && Number(label) !== Number(given))
    draft.warnings.push({
      line,
      text: `this edge was read as costing ${quoted(given)}, though its label is ${quoted(label)}.`,
    });
  return given;
}

function attributesOf(statements: readonly Statement[]): Attributes {
  return Object.fromEntries(
    statements.flatMap((each) => (each.type === "Attribute" ? [[each.key.value, each.value.value]] : [])),
  );
}
