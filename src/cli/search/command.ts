import { type Command, Option } from "commander";
import { TABLE_FORMATS } from "../../common/table";
import { DEFAULT_NODES, MAX_LEAVES } from "../../games/graphs/limits";
import { DIFFICULTIES } from "../../games/graphs/practice/random";
import { FORMAT_NAMES } from "../../games/graphs/reader/format";
import { CHILD_ORDERS } from "../../games/graphs/setup";
import { TREE_ALGORITHMS } from "../../games/graphs/trees/run";
import { MOVERS, PLAYERS } from "../../games/graphs/trees/tree";
import { PRUNE_RULES } from "../../search/minimax";
import { ALL_ALGORITHMS, DUPLICATES, GOAL_TESTS, TIES } from "../../search/strategy";
import { listOf, seed, wholeNumber } from "../options";

const choice = (flags: string, meaning: string, values: readonly string[]): Option =>
  new Option(flags, meaning).choices(values);

export function addSearch(program: Command): void {
  program
    .command("search")
    .description("search your own graph or game tree, and print each step")
    .argument("[file]", "the graph or the tree; - is standard input", "-")
    .argument("[estimates]", "a second file, with a graph's estimates")
    .addOption(
      choice("--input <format>", "how to read the text; by default it is told from the text", [
        ...FORMAT_NAMES,
        "tree",
      ]),
    )
    .addOption(
      choice(
        "--algorithm <name>",
        "by default astar with estimates, ucs without, alphabeta for a tree, and expectimax with chance",
        [...ALL_ALGORITHMS, ...TREE_ALGORITHMS],
      ),
    )
    .addOption(choice("--format <format>", "of the table", TABLE_FORMATS).default("text"))
    .addOption(new Option("--json", "print the answer as a line of JSON").conflicts("format"))
    .addOption(
      choice("--random <difficulty>", "in place of a file, the page's exercise with its answer key", DIFFICULTIES),
    )
    .option("--seed <n>", "of the random exercise (default: 1)", seed)
    .optionsGroup("For a graph:")
    .option("--from <name>", "the start, in place of the file's")
    .option("--to <name>", "a goal, in place of the file's; repeat it for more", (name, names: string[] = []) => [
      ...names,
      name,
    ])
    .option("--limit <n>", "the depth limit of dls, or the last of ids", wholeNumber(0, 1_000_000))
    .option("--width <n>", "the nodes of each level that beam keeps", wholeNumber(1, 1_000_000))
    .option("--backtrack", "makes hill a depth-first search with the children sorted by h")
    .option("--straight-line", "estimate by the straight line between the nodes' places")
    .addOption(
      choice(
        "--duplicates <rule>",
        "which children are dropped; by default expanded, but path for dls, ids and idastar",
        DUPLICATES,
      ),
    )
    .addOption(choice("--children <order>", "the order of generation; by default listed", CHILD_ORDERS))
    .addOption(choice("--ties <rule>", "where g or h orders the frontier; by default oldest", TIES))
    .addOption(choice("--goal-test <when>", "by default expand", GOAL_TESTS))
    .option("--directed", "edges without arrows run one way")
    .addOption(new Option("--undirected", "a dictionary's edges run both ways").conflicts("directed"))
    .addOption(new Option("--compare", "set all the algorithms side by side").conflicts("algorithm"))
    .option(
      "--max-nodes <n>",
      `give up after generating this many nodes (default: ${DEFAULT_NODES})`,
      wholeNumber(1, 2 * DEFAULT_NODES),
    )
    .optionsGroup("For a game tree:")
    .addOption(choice("--root <player>", "who moves first; by default max", PLAYERS))
    .addOption(
      new Option("--levels <order>", "who moves on each level in expectimax, as in max,chance,min")
        .argParser(listOf(MOVERS))
        .conflicts("root"),
    )
    .addOption(choice("--prune <rule>", "cut at α ≥ β, the default, or only at α > β", PRUNE_RULES))
    .option("--branching <n>", "the children to a node, for a flat row of leaves", wholeNumber(2, MAX_LEAVES))
    .option("--best-order", "first put the children in the order that prunes most")
    .addHelpText(
      "after",
      "\nA graph:\n  start: S\n  goal: G\n  S - A: 2\n  A -> G: 3\n  h(A) = 3\n\nA game tree:\n  [[3, 5], [2, 9]]",
    )
    .action(async (file: string, estimates: string | undefined, options) =>
      (await import("./search")).search(file, { ...options, estimates }),
    );
}
