import { makeTable, type Table, type TableFormat } from "../../common/table";
import { counted } from "../../common/words";
import { compareAlgorithms, comparisonTable } from "../../games/graphs/compare";
import { checkEstimates, explainVerdict } from "../../games/graphs/estimates";
import { type Graph, hasEstimates } from "../../games/graphs/graph";
import { handInTable } from "../../games/graphs/handIn";
import { type Difficulty, randomGraph, randomTree } from "../../games/graphs/practice/random";
import type { Read, Warning } from "../../games/graphs/reader/fault";
import type { FormatName } from "../../games/graphs/reader/format";
import { parseEstimates, parseGraph } from "../../games/graphs/reader/graph";
import { hasChance, looksLikeTree, parseTree } from "../../games/graphs/reader/tree";
import { runSearch } from "../../games/graphs/run";
import { ALGORITHM_NAMES, type Setup } from "../../games/graphs/setup";
import { explainOutcome } from "../../games/graphs/story";
import { bestOrder } from "../../games/graphs/trees/ordering";
import { runTree, TREE_ALGORITHMS, type TreeSetup } from "../../games/graphs/trees/run";
import { explainTreeOutcome, treeTable } from "../../games/graphs/trees/story";
import { makeTree } from "../../games/graphs/trees/tree";
import { makeGraph } from "../../games/graphs/writer";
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
  readonly straightLine?: boolean;
  readonly random?: Difficulty;
  readonly seed?: number;
  /** The text that `random` gave. */
  readonly exercise?: string;
}

/** Of a search that ran out, enough to show it going round. */
const ROWS_WHEN_STOPPED = 20;

export async function search(file: string, options: SearchOptions): Promise<void> {
  const { algorithm, input, random } = options;
  const clash = findClash(file, options);
  if (clash) throw new Failure(clash, EXIT_BAD_INPUT);
  if (!random && file === "-" && process.stdin.isTTY) warn("Type or paste a graph or a game tree, then press Ctrl-D.");
  const exercise = random && setExercise(random, options);
  const text = exercise ?? (await readText(file));
  const shown = { ...options, exercise };
  if (isForTrees(algorithm)) searchTree(file, text, algorithm, shown);
  else if (input === "tree" || isTree(text, options)) searchTree(file, text, undefined, shown);
  else searchGraph(await readGraph(file, text, input, options), algorithm, shown);
}

function isForTrees(algorithm: SearchOptions["algorithm"]): algorithm is TreeSetup["algorithm"] {
  return TREE_ALGORITHMS.some((each) => each === algorithm);
}

/** What is wrong with the flags, before any text is read. */
function findClash(file: string, options: SearchOptions): string | undefined {
  const { algorithm, limit, width, backtrack, levels, compare, input, estimates, random, seed } = options;
  const isWith = (...some: string[]): boolean => compare === true || some.includes(algorithm ?? "");
  const takesTree = isForTrees(algorithm);
  if (algorithm === "dls" && limit === undefined) return "--algorithm dls needs --limit.";
  if (algorithm === "beam" && width === undefined) return "--algorithm beam needs --width.";
  if (limit !== undefined && !isWith("dls", "ids"))
    return "--limit goes only with --algorithm dls or ids, or with --compare.";
  if (width !== undefined && !isWith("beam")) return "--width goes only with --algorithm beam, or with --compare.";
  if (backtrack && !isWith("hill")) return "--backtrack goes only with --algorithm hill, or with --compare.";
  if (levels && (compare || (algorithm ?? "expectimax") !== "expectimax"))
    return "--levels goes only with --algorithm expectimax.";
  if (input && (algorithm || compare) && takesTree !== (input === "tree"))
    return `--input ${input} does not go with ${compare ? "--compare" : `--algorithm ${algorithm}`}.`;
  if (estimates !== undefined && (takesTree || input === "tree")) return "A game tree takes one file.";
  if (estimates !== undefined && options.straightLine) return "--straight-line does not go with a file of estimates.";
  if (file === "-" && estimates === "-") return "Only one file can be standard input.";
  if (random && (file !== "-" || estimates !== undefined)) return "--random takes no file.";
  return seed !== undefined && !random ? "--seed goes only with --random." : undefined;
}

/** The text of the page's exercise: a game tree if the flags are for one, and else a graph. */
function setExercise(
  difficulty: Difficulty,
  { algorithm, input, levels, seed = 1, json, format }: SearchOptions,
): string {
  const isOfTree = isForTrees(algorithm) || input === "tree" || levels !== undefined;
  const text = isOfTree ? makeTree(randomTree(seed, difficulty)) : makeGraph(randomGraph(seed, difficulty));
  if (!json) (format === "text" ? process.stdout : process.stderr).write(`${text}\nAnswer key\n\n`);
  return text;
}

/** The text decides only if no flag does. */
function isTree(
  text: string,
  { algorithm, compare, from, to, input, estimates, branching, levels }: SearchOptions,
): boolean {
  return (
    !(algorithm || compare || from || to || input || estimates) &&
    (branching !== undefined || levels !== undefined || looksLikeTree(text))
  );
}

async function readGraph(
  file: string,
  text: string,
  format: FormatName | undefined,
  options: SearchOptions,
): Promise<Graph> {
  const { from, to, directed, undirected, estimates, straightLine: hasStraightLines } = options;
  const read = parseGraph(text, {
    start: from,
    goals: to,
    isDirected: undirected ? false : directed,
    format,
    hasStraightLines,
  });
  if (!format && !(read.ok && read.value.format === "matrix") && looksLikeTree(text))
    warn("This looks like a game tree, which takes --algorithm minimax or alphabeta.");
  const { graph } = accept(file, read);
  return estimates === undefined ? graph : accept(estimates, parseEstimates(await readText(estimates), graph)).graph;
}

function searchGraph(graph: Graph, chosen: Setup["algorithm"] | undefined, options: SearchOptions): void {
  const { maxNodes, json, exercise } = options;
  if (options.compare) {
    compareAll(graph, options);
    return;
  }
  const algorithm = chosen ?? (hasEstimates(graph) ? "astar" : "ucs");
  const run = finish(runSearch(graph, { ...options, algorithm }, { maxNodes, steps: json ? 0 : undefined }));
  const { path, cost, expanded, outcome, trace } = run;
  const isStopped = outcome === "out-of-nodes";
  if (json) {
    const verdict = exercise ? finish(checkEstimates(graph)) : undefined;
    const key = { exercise, admissible: verdict?.isAdmissible, consistent: verdict?.isConsistent };
    printJson({ path, cost, expanded, stopped: isStopped ? outcome : undefined, ...key });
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

function searchTree(
  file: string,
  text: string,
  chosen: TreeSetup["algorithm"] | undefined,
  options: SearchOptions,
): void {
  const read = parseTree(text, options);
  if (!read.ok && /^\s*(?:start|goal)\s*:|->/im.test(text.slice(0, 4096)))
    warn(`This looks like a graph, and ${chosen ?? "alphabeta"} takes a game tree.`);
  const reading = accept(file, read);
  const algorithm = chosen ?? (hasChance(reading) ? "expectimax" : "alphabeta");
  if (algorithm !== "expectimax" && hasChance(reading))
    throw faultIn(
      file,
      `the tree gives odds or names its levels, which ${algorithm} cannot take. Use --algorithm expectimax.`,
    );
  if (algorithm === "expectimax" && options.bestOrder)
    throw new Failure("--best-order is for alpha-beta. Expectimax looks at every leaf.", EXIT_BAD_INPUT);
  const setup = { algorithm, root: options.root ?? reading.root, levels: reading.levels, prune: options.prune };
  const reordered = options.bestOrder ? bestOrder(reading.tree, setup) : undefined;
  const run = runTree(reordered ?? reading.tree, setup, options.json ? 0 : undefined);
  const order = reordered ? [`The order that prunes most: ${makeTree(reordered).trim()}`] : [];
  if (options.json)
    printJson({ value: run.value, move: run.move, visited: run.visited, tree: reordered, exercise: options.exercise });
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
