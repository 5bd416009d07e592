// What a student starts from: the interface and the rules, and no part of a solution.
import type { Language } from "../games/bot";
import { isGraphTask, type TaskName } from "./tasks";

/** Its lines are short enough for a phone. */
const RULES: Readonly<Record<TaskName, string>> = {
  dfs: "Go on from the latest state that\nhas a child waiting.",
  bfs: "Find a path of the fewest steps.",
  ucs: "Find a cheapest path, without\nthe estimates.",
  astar: "Find a cheapest path, in the order\nof cost so far plus estimate.",
  minimax: "Both players play their best.",
  alphabeta: "Try the moves in order, and skip\nthose that cannot matter.",
  expectimax: 'At "chance", all moves are\nequally likely.',
};

function aboutProblem(task: TaskName, language: Language): string {
  const [isGoal, none] = language === "python" ? ["is_goal", "None"] : ["isGoal", "null"];
  return `Return the states from the start to
a goal, or ${none} if there is no path.
${RULES[task]}
Expand no state twice.

problem.start: a state, a string
problem.${isGoal}(state)
problem.successors(state) expands it,
  and lists pairs: a state, a cost${task === "astar" ? "\nproblem.estimate(state)" : ""}`;
}

function aboutGame(task: TaskName): string {
  return `Return a pair: the start's value,
and a best move there.
${RULES[task]}

game.start: a state
game.moves(state): none at the end
game.play(state, move): the next
game.value(state): at the end, to MAX
game.player(state): "max" or "min"${task === "expectimax" ? ',\n  or "chance"' : ""}
Either player may start.`;
}

export function stubOf(task: TaskName, language: Language): string {
  const [about, argument] = isGraphTask(task) ? [aboutProblem(task, language), "problem"] : [aboutGame(task), "game"];
  const comment = about.replace(/^/gm, language === "python" ? "# " : "// ").replace(/ $/gm, "");
  return language === "python"
    ? `${comment}\n\ndef ${task}(${argument}):\n    # Your code here.\n    return None\n`
    : `${comment}\n\nfunction ${task}(${argument}) {\n  // Your code here.\n  return null;\n}\n`;
}
