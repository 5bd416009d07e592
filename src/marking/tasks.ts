// What a student may be asked to write. A task's name is that of its function.

export const GRAPH_TASKS = ["dfs", "bfs", "ucs", "astar"] as const;
export const TREE_TASKS = ["minimax", "alphabeta", "expectimax"] as const;
export const TASKS = [...GRAPH_TASKS, ...TREE_TASKS] as const;

export type GraphTask = (typeof GRAPH_TASKS)[number];
export type TreeTask = (typeof TREE_TASKS)[number];
export type TaskName = (typeof TASKS)[number];

export const TASK_TITLES: Readonly<Record<TaskName, string>> = {
  dfs: "depth-first search",
  bfs: "breadth-first search",
  ucs: "uniform-cost search",
  astar: "A*",
  minimax: "minimax",
  alphabeta: "alpha-beta",
  expectimax: "expectimax",
};

/** A student's searches are saved and exported as a bot of this kind. */
export const SEARCH_KIND = "search";

export const DEFAULT_CHECK_SEED = 1;
export const CASES_A_TASK = 300;

export function isTask(name: string): name is TaskName {
  return TASKS.some((task) => task === name);
}

export function isGraphTask(name: string): name is GraphTask {
  return GRAPH_TASKS.some((task) => task === name);
}
