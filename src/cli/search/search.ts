import { makeTable, type Table, type TableFormat } from "../../common/table";
import { counted } from "../../common/words";
import { compareAlgorithms, comparisonTable } from "../../games/graphs/compare";
import { checkEstimates, explainVerdict } from "../../games/graphs/estimates";
import { type Graph, hasEstimates } from "../../games/graphs/graph";
import { handInTable } from "../../games/graphs/handIn";
import type { Read, Warning } from "../../games/graphs/reader/fault";
import type { FormatName } from "../../games/graphs/reader/format";
import { parseEstimates, parseGraph } from "../../games/graphs/reader/graph";
import { looksLikeTree, parseTree } from "../../games/graphs/reader/tree";
import { runSearch } from "../../games/graphs/run";
import { ALGORITHM_NAMES, type Setup } from "../../games/graphs/setup";
import { explainOutcome } from "../../games/graphs/story";
import { bestOrder } from "../../games/graphs/trees/ordering";
import { runTree, type TreeSetup } from "../../games/graphs/trees/run";
import { explainTreeOutcome, treeTable } from "../../games/graphs/trees/story";
import { makeTree } from "../../games/graphs/trees/tree";
import { finish } from "../../search/job";
import { isInformed } from "../../search/strategy";
import { EXIT_BAD_INPUT, EXIT_FAILED, Failure } from "../failure";
import { faultIn, nameOf, readText } from "../input";
import { warn } from "../statusLine";

export interface SearchOptions extends Omit<Setup, "algorithm">, Omit<TreeSetup, "algorithm"> {
  readonly algorithm?: Setup["algorithm"] | TreeSetup["algorithm"];
  readonly format: TableFormat;
  readonly input?: FormatName | "tree";
  /** The name of a second file. */
  readonly estimates?: string;
  readonly json?: boolean;
  readonly from?: string;
  readonly to?: string[];
  readonly directed?: boolean;
  readonly undirected?: boolean;
  readonly compare?: boolean;
  readonly maxNodes?: number;
  readonly branching?: number;
  readonly bestOrder?: boolean;
}

/** Of a search that ran out, enough to show it going round. */
const ROWS_WHEN_STOPPED = 20;

export async function search(file: string, options: SearchOptions): Promise<void> {
  const { algorithm, limit, compare, input, estimates } = options;
  if (algorithm === "dls" && limit === undefined) throw new Failure("--algorithm dls needs --limit.", EXIT_BAD_INPUT);
  if (limit !== undefined && algorithm !== "dls" && algorithm !== "ids" && !compare) {
    throw new Failure("--limit goes only with --algorithm dls or ids, or with --compare.", EXIT_BAD_INPUT);
  }
  const takesTree = algorithm === "minimax" || algorithm === "alphabeta";
  if (input && (algorithm || compare) && takesTree !== (input === "tree")) {
    throw new Failure(
      `--input ${input} does not go with ${compare ? "--compare" : `--algorithm ${algorithm}`}.`,
      EXIT_BAD_INPUT,
    );
  }
  if (estimates !== undefined && (takesTree || input === "tree"))
    throw new Failure("A game tree takes one file.", EXIT_BAD_INPUT);
  if (file === "-" && estimates === "-") throw new Failure("Only one file can be standard input.", EXIT_BAD_INPUT);
  if (file === "-" && process.stdin.isTTY) warn("Type or paste a graph or a game tree, then press Ctrl-D.");
  const text = await readText(file);
  if (takesTree) searchTree(file, text, algorithm, options);
  else if (input === "tree" || isTree(text, options)) searchTree(file, text, "alphabeta", options);
  else searchGraph(await readGraph(file, text, input, options), algorithm, options);
}

/** The text decides only if no flag does. */
function isTree(text: string, { algorithm, compare, from, to, input, estimates, branching }: SearchOptions): boolean {
  return (
    !(algorithm || compare || from || to || input || estimates) && (branching !== undefined || looksLikeTree(text))
  );
}

async function readGraph(
  file: string,
  text: string,
  format: FormatName | undefined,
  options: SearchOptions,
): Promise<Graph> {
  const { from, to, directed, undirected, estimates } = options;
  const read = parseGraph(text, { start: from, goals: to, isDirected: undirected ? false : directed, format });
  if (!format && !(read.ok && read.value.format === "matrix") && looksLikeTree(text))
    warn("This looks like a game tree, which takes --algorithm minimax or alphabeta.");
  const { graph } = accept(file, read);
  return estimates === undefined ? graph : accept(estimates, parseEstimates(await readText(estimates), graph)).graph;
}

function searchGraph(graph: Graph, chosen: Setup["algorithm"] | undefined, options: SearchOptions): void {
  const { maxNodes, json } = options;
  if (options.compare) {
    compareAll(graph, options);
    return;
  }
  const algorithm = chosen ?? (hasEstimates(graph) ? "astar" : "ucs");
  const run = finish(runSearch(graph, { ...options, algorithm }, { maxNodes, steps: json ? 0 : undefined }));
  const { path, cost, expanded, outcome, trace } = run;
  const isStopped = outcome === "out-of-nodes";
  if (json) {
    printJson({ path, cost, expanded, stopped: isStopped ? outcome : undefined });
  } else {
    const table = handInTable(run);
    const rows = isStopped ? table.rows.slice(0, ROWS_WHEN_STOPPED) : table.rows;
    print({ ...table, rows }, trace.isComplete && !isStopped, options, [
      ...(isStopped ? [] : [`${ALGORITHM_NAMES[algorithm]}: ${explainOutcome(run)}`]),
      ...(isInformed(algorithm) ? verdictOn(graph) : []),
    ]);
  }
  if (isStopped) throw new Failure(explainOutcome(run), EXIT_FAILED);
}

function compareAll(graph: Graph, options: SearchOptions): void {
  const rows = finish(compareAlgorithms(graph, options, options.maxNodes));
  if (!options.json) print(comparisonTable(rows), true, options, verdictOn(graph));
  for (const { setup, path, cost, isCheapest, counts, outcome } of options.json ? rows : []) {
    const stopped = outcome === "out-of-nodes" ? outcome : undefined;
    const { expanded, nodes: generated, stored } = counts;
    printJson({
      algorithm: setup.algorithm,
      path,
      cost,
      cheapest: isCheapest,
      counts: { expanded, generated, stored },
      stopped,
    });
  }
}

function verdictOn(graph: Graph): string[] {
  return hasEstimates(graph) && graph.goals.length > 0 ? explainVerdict(finish(checkEstimates(graph))) : [];
}

function searchTree(file: string, text: string, algorithm: TreeSetup["algorithm"], options: SearchOptions): void {
  const read = parseTree(text, options.branching);
  if (!read.ok && /^\s*(?:start|goal)\s*:|->/im.test(text.slice(0, 4096)))
    warn(`This looks like a graph, and ${algorithm} takes a game tree.`);
  const reading = accept(file, read);
  const setup = { algorithm, root: options.root ?? reading.root, prune: options.prune };
  const reordered = options.bestOrder ? bestOrder(reading.tree, setup) : undefined;
  const run = runTree(reordered ?? reading.tree, setup, options.json ? 0 : undefined);
  const order = reordered ? [`The order that prunes most: ${makeTree(reordered).trim()}`] : [];
  if (options.json) printJson({ value: run.value, move: run.move, visited: run.visited, tree: reordered });
  else print(treeTable(run), run.isComplete, options, [...order, explainTreeOutcome(run)]);
}

/** Says how the text was read, or why it could not be. */
function accept<T extends { summary: string; warnings: readonly Warning[] }>(file: string, read: Read<T>): T {
  if (!read.ok) throw faultIn(file, read.error);
  const { summary, warnings } = read.value;
  warn([...warnings.map(({ line, text }) => `${nameOf(file)}, line ${line}: ${text}`), summary].join("\n"));
  return read.value;
}

/** Beside a table for another program, the sentences go to standard error. */
function print(table: Table, isWhole: boolean, { format }: SearchOptions, sentences: readonly string[]): void {
  process.stdout.write(makeTable(table, format));
  if (!isWhole) warn(`The table shows the first ${counted(table.rows.length, "step")}. The search went on.`);
  if (sentences.length > 0) (format === "text" ? process.stdout : process.stderr).write(`\n${sentences.join("\n")}\n`);
}

function printJson(answer: object): void {
  process.stdout.write(`${JSON.stringify(answer)}\n`);
}
