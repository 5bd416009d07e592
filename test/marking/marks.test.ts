import { describe, expect, test } from "vitest";
import { seeded, shuffled } from "../../src/common/random";
import { checkEstimates } from "../../src/games/graphs/estimates";
import { parseGraph } from "../../src/games/graphs/reader/graph";
import { makeGraph } from "../../src/games/graphs/writer";
import { graphCases } from "../../src/marking/graphs/cases";
import { simplerGraphs } from "../../src/marking/graphs/simpler";
import { finish } from "../../src/search/job";
import { answersWrongly, isSmall, MUTANTS } from "./mutants";
import { SOUND } from "./sound";
import { failureOf } from "./student";

test.each(SOUND)("$task in $language passes: $style", async (solution) => {
  expect(await failureOf(solution, 3)).toBeUndefined();
});

// `npm run bench -- marking` tries them all.
test.each(shuffled(MUTANTS, seeded(1)).slice(0, 60))("a mutant fails, or is harmless: $title", async (mutant) => {
  const failure = await failureOf(mutant);
  if (failure)
    expect(failure.example ? isSmall(mutant.task, failure.example.text) : /syntax/.test(failure.reason)).toBe(true);
  else expect(await answersWrongly(mutant, 300)).toBe(false);
});

test("every graph, and every simpler one, has consistent estimates and reads back", () => {
  const cases = graphCases(1);
  for (const graph of [...cases, ...[40, 120, 200].flatMap((at) => [...simplerGraphs(cases[at])])]) {
    expect(finish(checkEstimates(graph)).isConsistent).toBe(true);
    expect(parseGraph(makeGraph(graph)).value.graph.edges).toEqual(graph.edges);
  }
});

/** A sound solution with one part rewritten. */
function spoilt(task, style, before, after) {
  const solution = SOUND.find((each) => each.task === task && each.style.includes(style));
  expect(solution.source).toContain(before);
  return { ...solution, source: solution.source.replace(before, after) };
}
const python = (task, source) => ({ task, language: "python", source });
const script = (task, source) => ({ task, source });
const posingAs = (task, other, style) => ({ ...spoilt(other, style, `${other}(`, `${task}(`), task });

describe("the reason says what was seen", () => {
  test("of a goal that is tested when it is generated", async () => {
    const early = "        if problem.is_goal(child): return path + [child]\n            heapq.heappush";
    const { reason, example } = await failureOf(spoilt("astar", "heap", "        heapq.heappush", early));
    expect(reason).toBe(
      "returned S → G, which costs 3, but S → A → G costs 2. It stopped when G was generated, before A (f = 1) was expanded.",
    );
    expect(example.text.split("\n").sort()).toEqual(["", "A -> G: 1", "S -> A: 1", "S -> G: 3", "goal: G", "start: S"]);
  });

  test.each([
    [
      "breadth-first search for dfs",
      () => posingAs("dfs", "bfs", "layers"),
      /^went back to \w, a child of S, while \w was waiting/,
    ],
    ["uniform cost for bfs", () => posingAs("bfs", "ucs", "decrease"), /takes 2 steps, but S → G takes 1 step|depth 2/],
    ["A* for ucs", () => posingAs("ucs", "astar", "heap"), /^expanded \w \(g = 2\) while \w \(g = 1\) was waiting\.$/],
    ["uniform cost for astar", () => posingAs("astar", "ucs", "decrease"), /was waiting\. It never called estimate\.$/],
    [
      "minimax for alphabeta",
      () => posingAs("alphabeta", "minimax", "negamax"),
      /^called value 3 times, and alpha-beta needs at most 2 here\. It read leaf #3, though M/,
    ],
    [
      "a window that is not passed down",
      () =>
        spoilt(
          "alphabeta",
          "fail-soft",
          "move), alpha, beta)",
          "move), isMax ? alpha : -Infinity, isMax ? Infinity : beta)",
        ),
      /alpha-beta needs at most/,
    ],
    [
      "a bound that is taken for a value",
      () => spoilt("alphabeta", "two functions", "value > best", "value >= best"),
      /it had a bound on that move and not its value\.$/,
    ],
    [
      "minimax for expectimax",
      () => posingAs("expectimax", "minimax", "cached"),
      /^returned the value -?\d, but the root is worth -?0\.5\./,
    ],
    ["a reversed path", () => spoilt("bfs", "layers", "[::-1]", ""), /^returned G → S, which runs backwards/],
    [
      "moves in place of states",
      () => spoilt("bfs", "layers", "path[::-1]", '[f"to {state}" for state in path[::-1]]'),
      /whose item 1 is not a state/,
    ],
    [
      "a path without its start",
      () => spoilt("bfs", "layers", "path[::-1]", "path[-2::-1] or path"),
      /leaves out the start, S/,
    ],
    [
      "a path and its cost",
      () => spoilt("astar", "heap", "return path", "return path, g"),
      /^returned \(\['S'\], 0\), whose item 1/,
    ],
    [
      "a name that is taken for its letters",
      () => spoilt("bfs", "Queue", "{problem.start}", "set(problem.start)"),
      /^expanded \w{3,} a second time\.$/,
    ],
    [
      "two calls of successors",
      () => spoilt("dfs", "recursive", "    for child", "    problem.successors(state)\n    for child"),
      /Each call of successors counts/,
    ],
    [
      "a pair where a state belongs",
      () => spoilt("dfs", "recursive", "for child, _ in", "for child in"),
      /^on line 7, it raised ValueError: successors was given \('\w', 1\), which is not a state\./,
    ],
    [
      "a move's number",
      () =>
        script(
          "minimax",
          "const minimax = (game) => [game.value(game.play(game.start, game.moves(game.start)[0])), 0]",
        ),
      /whose move is not one of those/,
    ],
    [
      "an object for a pair",
      () => script("minimax", "const minimax = () => ({ value: 0 })"),
      /^returned \{"value":0\}\. It should return .* as a pair\.$/,
    ],
    ["a promise", () => script("bfs", "async function bfs() {}"), /^returned a Promise, which is not a list/],
    [
      "a changed start",
      () => spoilt("dfs", "recursive", "    seen.add", "    problem.start = state\n    seen.add"),
      /^changed its argument: it left start set to '\w'/,
    ],
    [
      "a default argument",
      () =>
        spoilt(
          "dfs",
          "recursive",
          "seen=None):\n    if state is None:\n        state, seen = problem.start, set()",
          "seen=set()):\n    state = state or problem.start",
        ),
      /fails it only after an earlier call on the same case/,
    ],
    [
      "a cache that outlives its game",
      () =>
        spoilt(
          "minimax",
          "cached",
          "@functools.cache\n",
          "known = {}\ndef cached(f): return lambda game, state: known.get(state) or known.setdefault(state, f(game, state))\n@cached\n",
        ),
      /fails it only after an earlier call on another case/,
    ],
    [
      "a loop that prints",
      () => python("bfs", "def bfs(problem):\n    while True:\n        print('here')"),
      /ran out of its budget.* It printed more than 100 lines/,
    ],
    [
      "a loop that catches everything",
      () =>
        python(
          "bfs",
          "def bfs(problem):\n    while True:\n        try: problem.successors(problem.start)\n        except: pass",
        ),
      /ran out of its budget/,
    ],
    [
      "a hoard",
      () => script("bfs", "function bfs() { const all = []; for (;;) all.push(new Array(1e6).fill(0)); }"),
      /ran out of its 64 MB/,
    ],
    [
      "an endless recursion",
      () => script("dfs", "const dfs = (problem) => [dfs(problem)]"),
      /called functions too deeply/,
    ],
    [
      "an exit",
      () => python("ucs", "import sys\ndef ucs(problem): sys.exit('bye\\x1b[2J')"),
      /^on line 2, it raised SystemExit: bye\[2J\.$/,
    ],
    [
      "a broken harness",
      () => script("bfs", "function bfs() { Array.from = () => [() => {}, [[[]]]]; return []; }"),
      /^changed something that the checks rely on\.$/,
    ],
    [
      "a syntax error",
      () => python("bfs", "def bfs(problem)\n    pass"),
      /^the file does not load: on line 1, it has a syntax error/,
    ],
    ["a missing function", () => python("bfs", "def dfs(problem): pass"), /^there is no function named bfs\.$/],
  ])("of %s", async (_, make, reason) => {
    const solution = make();
    const failure = await failureOf(solution);
    expect(failure?.reason).toMatch(reason);
    if (failure.example) expect(isSmall(solution.task, failure.example.text)).toBe(true);
  });
});

test("the expansions of a function that then never ends are recovered", async () => {
  const { example } = await failureOf(
    python("bfs", "def bfs(problem):\n    problem.successors(problem.start)\n    while True: pass"),
  );
  expect(example.attempt.steps).toEqual(["S"]);
});

test("a file's top level has a bot's whole budget, and may print more than the log holds", async () => {
  const { source } = SOUND[0];
  expect(await failureOf(python("dfs", `${source}\nfor n in range(3_000_000): n % 400 or print(n)`))).toBeUndefined();
});
