// What a text says, in any format, before it is checked as a whole.

import { figure } from "../../../common/words";
import { MAX_EDGES, MAX_NODES } from "../limits";
import { refuse, type Warning } from "./fault";
import { readAmount, readName } from "./text";

export interface Mention {
  readonly name: string;
  readonly line?: number;
}

/** How an edge was written, which decides the way that it runs. */
export type Form = "arrow" | "double arrow" | "dash" | "list" | "dictionary";

export interface DraftEdge {
  readonly from: string;
  readonly to: string;
  readonly cost?: number;
  readonly form: Form;
  readonly line: number;
}

export interface Draft {
  readonly edges: DraftEdge[];
  readonly estimates: { readonly name: string; readonly h: number; readonly line: number }[];
  readonly places: { readonly name: string; readonly at: readonly [number, number]; readonly line: number }[];
  readonly said: Record<"start" | "goal" | "node", Mention[]>;
  readonly warnings: Warning[];
  /** Sentences for the summary, on how parts of the text were taken. */
  readonly notes: string[];
  /** The node that each label of a diagram belongs to. */
  readonly labels: Map<string, string>;
  isDirected?: boolean;
  /** The line that asks for straight-line estimates. */
  straightLinesAt?: number;
}

export function newDraft(): Draft {
  const said = { start: [], goal: [], node: [] };
  return { edges: [], estimates: [], places: [], said, warnings: [], notes: [], labels: new Map() };
}

/** A copy for one format to fill, since several may try the same text. */
export function copyOf(draft: Draft): Draft {
  const { start, goal, node } = draft.said;
  return {
    edges: [...draft.edges],
    estimates: [...draft.estimates],
    places: draft.places,
    straightLinesAt: draft.straightLinesAt,
    said: { start: [...start], goal: [...goal], node: [...node] },
    warnings: [...draft.warnings],
    notes: [...draft.notes],
    labels: new Map(draft.labels),
    isDirected: draft.isDirected,
  };
}

const ROLES = {
  start: /^(?:start|initial|source)(?:[ _]?(?:node|state))?$/i,
  goal: /^(?:goal|target|end|destination)s?(?:[ _]?(?:node|state)s?)?$/i,
  node: /^(?:nodes?|vertices|states)$/i,
  estimates: /^(?:h|h\(n\)|h[ _]?(?:values?|table|dist|sld)|heuristics?(?:[ _]?(?:values?|table))?|estimates?)$/i,
  edges: /^(?:graph|edges|links|adjacency(?:[ _]?list)?)$/i,
  directed: /^directed$/i,
};
export type Role = keyof typeof ROLES;

/** What a word such as `goal` or `heuristic` introduces. */
export function roleOf(word: string): Role | undefined {
  return (Object.keys(ROLES) as Role[]).find((role) => ROLES[role].test(word));
}

export function addEdge(draft: Draft, form: Form, line: number, from: string, to: string, cost?: string): void {
  if (draft.edges.length === MAX_EDGES) refuseSize(line);
  draft.edges.push({
    from: readName(from, line),
    to: readName(to, line),
    cost: cost === undefined ? undefined : readAmount(cost, "cost", line),
    form,
    line,
  });
}

export function addNode(draft: Draft, line: number, name: string): void {
  draft.said.node.push({ name: readName(name, line), line });
}

/** The nodes of a text that gives only their number. */
export function addNumberedNodes(draft: Draft, line: number, first: number, count: number): void {
  if (count > MAX_NODES) refuse(line, `the graph has more than ${figure(MAX_NODES)} nodes, which is the limit.`);
  for (let node = first; node < first + count; node++) draft.said.node.push({ name: `${node}`, line });
}

export function addEstimate(draft: Draft, line: number, name: string, h: string): void {
  draft.estimates.push({ name: readName(name, line), h: readAmount(h, "estimate", line), line });
}

/** Takes in `start: A` and its like. */
export function addSetting(draft: Draft, role: Role, line: number, values: readonly string[]): void {
  if (role === "directed") {
    if (!/^(?:yes|no|true|false)$/i.test(values.join())) refuse(line, 'write "directed: yes" or "directed: no".');
    draft.isDirected = /^[yt]/i.test(values[0]);
  } else if (role !== "edges" && role !== "estimates") {
    for (const value of values) draft.said[role].push({ name: readName(value, line), line });
  }
}

export function refuseSize(line: number): never {
  return refuse(line, `the graph has more than ${figure(MAX_EDGES)} edges, which is the limit.`);
}
