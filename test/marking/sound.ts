// Sound solutions, in the many ways that students write them.

const py = (task, style, source) => ({ task, style, language: "python", source: source.trimStart() });
const js = (task, style, source) => ({ task, style, language: "javascript", source: source.trimStart() });

const TRACE_BACK = `
def trace_back(parents, state):
    path = []
    while state is not None:
        path.append(state)
        state = parents[state]
    return path[::-1]
`;

export const SOUND = [
  py(
    "dfs",
    "recursive",
    `
def dfs(problem, state=None, seen=None):
    if state is None:
        state, seen = problem.start, set()
    seen.add(state)
    if problem.is_goal(state):
        return [state]
    for child, _ in problem.successors(state):
        if child not in seen:
            rest = dfs(problem, child, seen)
            if rest is not None:
                return [state] + rest
    return None
`,
  ),
  py(
    "dfs",
    "dropping twins when they are made",
    `${TRACE_BACK}
def dfs(problem):
    parents = {problem.start: None}
    stack = [problem.start]
    while stack:
        state = stack.pop()
        if problem.is_goal(state):
            return trace_back(parents, state)
        for child, _ in sorted(problem.successors(state)):
            if child not in parents:
                parents[child] = state
                stack.append(child)
`,
  ),
  py(
    "dfs",
    "with a stack of iterators, in random order",
    `
import random
def dfs(problem):
    def children(state):
        found = problem["successors"](state)
        random.shuffle(found)
        return iter(found)
    path, seen = [problem["start"]], {problem["start"]}
    if problem.is_goal(path[0]):
        return tuple(path)
    stack = [children(path[0])]
    while stack:
        child, _ = next(stack[-1], (None, 0))
        if child is None:
            stack.pop()
            path.pop()
        elif child not in seen:
            seen.add(child)
            path.append(child)
            if problem.is_goal(child):
                return tuple(path)
            stack.append(children(child))
`,
  ),
  js(
    "dfs",
    "dropping twins when they are taken",
    `
export function dfs({ start, isGoal, successors }) {
  const stack = [[start]];
  const done = new Set();
  while (stack.length > 0) {
    const path = stack.pop();
    const state = path[path.length - 1];
    if (done.has(state)) continue;
    done.add(state);
    if (isGoal(state)) return path;
    for (const [child] of successors(state).reverse()) stack.push([...path, child]);
  }
  return null;
}
`,
  ),
  py(
    "bfs",
    "by layers, which are sets",
    `${TRACE_BACK}
def bfs(problem):
    parents = {problem.start: None}
    layer = {problem.start}
    while layer:
        for state in layer:
            if problem.is_goal(state):
                return trace_back(parents, state)
        below = set()
        for state in layer:
            for child, _ in problem.successors(state):
                if child not in parents:
                    parents[child] = state
                    below.add(child)
        layer = below
`,
  ),
  py(
    "bfs",
    "with nodes, a Queue and an early goal test, printing as it goes",
    `
from collections import deque
from dataclasses import dataclass
from queue import Queue
def bfs(problem):
    @dataclass
    class Node:
        state: str
        parent: object = None
    def path_to(node):
        path = deque()
        while node:
            path.appendleft(node.state)
            node = node.parent
        return path
    if problem.is_goal(problem.start):
        return [problem.start]
    queue, problem.reached = Queue(), {problem.start}
    queue.put(Node(problem.start))
    while not queue.empty():
        node = queue.get()
        print("expanding", node.state, "of", problem.reached)
        for child, _ in problem.successors(node.state):
            if problem.is_goal(child):
                return path_to(Node(child, node))
            if child not in problem.reached:
                problem.reached.add(child)
                queue.put(Node(child, node))
`,
  ),
  js(
    "bfs",
    "expanding a state before it tests it",
    `
function bfs(problem) {
  const paths = new Map([[problem.start, [problem.start]]]);
  for (const [state, path] of paths) {
    const children = problem.successors(state);
    if (problem.isGoal(state)) return path;
    while (children.length > 0) {
      const [child] = children.pop();
      if (!paths.has(child)) paths.set(child, path.concat(child));
    }
  }
}
module.exports = { bfs };
`,
  ),
  py(
    "ucs",
    "with decrease-key",
    `${TRACE_BACK}
def ucs(problem):
    frontier, parents, done = {problem.start: 0}, {problem.start: None}, set()
    while frontier:
        state = min(frontier, key=frontier.get)
        g = frontier.pop(state)
        if problem.is_goal(state):
            return trace_back(parents, state)
        done.add(state)
        for child, cost in problem.successors(state):
            if child not in done and (child not in frontier or g + cost <= frontier[child]):
                frontier[child] = g + cost
                parents[child] = state
`,
  ),
  js(
    "ucs",
    "taking the newest of equals",
    `
const ucs = (problem) => {
  const open = [{ state: problem.start, g: 0 }];
  const best = { [problem.start]: 0 };
  while (open.length > 0) {
    const node = open.sort((a, b) => b.g - a.g).pop();
    if (node.g > best[node.state]) continue;
    if (problem.isGoal(node.state)) {
      const path = [];
      for (let at = node; at; at = at.parent) path.unshift(at.state);
      return path;
    }
    for (const [state, cost] of problem.successors(node.state)) {
      const g = node.g + cost;
      if (state in best && best[state] <= g) continue;
      best[state] = g;
      open.push({ state, g, parent: node });
    }
  }
  return null;
};
`,
  ),
  py(
    "astar",
    "with a heap and stale entries",
    `
import heapq
def astar(problem):
    heap = [(problem.estimate(problem.start), 0, [problem.start])]
    done = set()
    while heap:
        _, g, path = heapq.heappop(heap)
        state = path[-1]
        if problem.is_goal(state):
            return path
        if state in done:
            continue
        done.add(state)
        for child, cost in problem.successors(state):
            heapq.heappush(heap, (g + cost + problem.estimate(child), g + cost, path + [child]))
`,
  ),
  py(
    "astar",
    "reopening, with ties to the low h",
    `${TRACE_BACK}
import itertools, math
from queue import PriorityQueue
def astar(problem):
    queue, ticks = PriorityQueue(), itertools.count()
    best, parents = {problem.start: 0}, {problem.start: None}
    queue.put((0, 0, next(ticks), 0, problem.start))
    while not queue.empty():
        *_, g, state = queue.get()
        if g > best[state]:
            continue
        if problem.is_goal(state):
            return reversed(trace_back(parents, state)[::-1])
        for child, cost in problem.successors(state):
            if g + cost < best.get(child, math.inf):
                best[child] = g + cost
                parents[child] = state
                h = problem.estimate(child)
                queue.put((best[child] + h, h, next(ticks), best[child], child))
`,
  ),
  js(
    "astar",
    "with an open set, and ties by chance",
    `
function astar(problem) {
  const g = new Map([[problem.start, 0]]);
  const parents = new Map();
  const open = new Set([problem.start]);
  const f = (state) => g.get(state) + problem.estimate(state);
  while (open.size > 0) {
    const least = Math.min(...[...open].map(f));
    const equals = [...open].filter((each) => f(each) === least);
    const state = equals[Math.floor(Math.random() * equals.length)];
    open.delete(state);
    if (problem.isGoal(state)) {
      const path = [state];
      while (parents.has(path[0])) path.unshift(parents.get(path[0]));
      return path;
    }
    for (const [child, cost] of problem.successors(state)) {
      if (g.get(state) + cost < (g.get(child) ?? Infinity)) {
        g.set(child, g.get(state) + cost);
        parents.set(child, state);
        open.add(child);
      }
    }
  }
  return null;
}
`,
  ),
  py(
    "minimax",
    "cached by game and state, taking the last of equal moves",
    `
import functools
@functools.cache
def worth(game, state):
    moves = game.moves(state)
    if not moves:
        return game.value(state)
    choose = max if game.player(state) == "max" else min
    return choose(worth(game, game.play(state, move)) for move in moves)
def minimax(game):
    value = worth(game, game.start)
    return value, [move for move in game.moves(game.start) if worth(game, game.play(game.start, move)) == value][-1]
`,
  ),
  js(
    "minimax",
    "as negamax",
    `
function minimax(game) {
  const sign = (state) => (game.player(state) === "max" ? 1 : -1);
  function negamax(state) {
    const moves = game.moves(state);
    if (moves.length === 0) return [sign(state) * game.value(state), null];
    let best = [-Infinity, null];
    for (const move of moves) {
      const value = -negamax(game.play(state, move))[0];
      if (value > best[0]) best = [value, move];
    }
    return best;
  }
  const [value, move] = negamax(game.start);
  return [sign(game.start) * value, move];
}
`,
  ),
  py(
    "alphabeta",
    "as two functions, with a large number for infinity",
    `
def high(game, state, alpha, beta):
    if not game.moves(state):
        return game.value(state), None
    best, choice = -99999, None
    for move in game.moves(state):
        value, _ = low(game, game.play(state, move), alpha, beta)
        if value > best:
            best, choice = value, move
        if best >= beta:
            break
        alpha = max(alpha, best)
    return best, choice
def low(game, state, alpha, beta):
    if not game.moves(state):
        return game.value(state), None
    best, choice = 99999, None
    for move in game.moves(state):
        value, _ = high(game, game.play(state, move), alpha, beta)
        if value < best:
            best, choice = value, move
        if best <= alpha:
            break
        beta = min(beta, best)
    return best, choice
def alphabeta(game):
    first = high if game.player(game.start) == "max" else low
    return first(game, game.start, -99999, 99999)
`,
  ),
  py(
    "alphabeta",
    "as fail-hard negamax",
    `
from math import inf
def alphabeta(game):
    def search(state, alpha, beta, sign):
        moves = game.moves(state)
        if not moves:
            return sign * game.value(state), None
        choice = None
        for move in moves:
            value = -search(game.play(state, move), -beta, -alpha, -sign)[0]
            if value >= beta:
                return beta, move
            if value > alpha:
                alpha, choice = value, move
        return alpha, choice
    sign = 1 if game.player(game.start) == "max" else -1
    value, move = search(game.start, -inf, inf, sign)
    return [sign * value, move]
`,
  ),
  js(
    "alphabeta",
    "fail-hard, cutting only when the window is crossed",
    `
function alphabeta(game, state = game.start, alpha = -Infinity, beta = Infinity) {
  const moves = game.moves(state);
  if (moves.length === 0) return [game.value(state), null];
  const isMax = game.player(state) === "max";
  let choice = null;
  for (const move of moves) {
    const [value] = alphabeta(game, game.play(state, move), alpha, beta);
    if (isMax && value > alpha) [alpha, choice] = [value, move];
    if (!isMax && value < beta) [beta, choice] = [value, move];
    if (alpha > beta) break;
  }
  return [isMax ? alpha : beta, choice];
}
`,
  ),
  js(
    "alphabeta",
    "fail-soft, cutting only when the window is crossed",
    `
function alphabeta(game, state = game.start, alpha = -Infinity, beta = Infinity) {
  const moves = game.moves(state);
  if (moves.length === 0) return [game.value(state), null];
  const isMax = game.player(state) === "max";
  let best = [isMax ? -Infinity : Infinity, null];
  for (const move of moves) {
    const [value] = alphabeta(game, game.play(state, move), alpha, beta);
    if (isMax ? value > best[0] : value < best[0]) best = [value, move];
    if (isMax) alpha = Math.max(alpha, value);
    else beta = Math.min(beta, value);
    if (alpha > beta) break;
  }
  return best;
}
`,
  ),
  py(
    "expectimax",
    "in exact fractions",
    `
from fractions import Fraction
def expectimax(game):
    def worth(state):
        values = [worth(game.play(state, move)) for move in game.moves(state)]
        if not values:
            return Fraction(game.value(state))
        if game.player(state) == "chance":
            return sum(values) / len(values)
        return max(values) if game.player(state) == "max" else min(values)
    pairs = [(worth(game.play(game.start, move)), move) for move in game.moves(game.start)]
    return max(pairs) if game.player(game.start) == "max" else min(pairs)
`,
  ),
  js(
    "expectimax",
    "adding up shares from the right",
    `
function expectimax(game, state = game.start) {
  const moves = game.moves(state).reverse();
  if (moves.length === 0) return [game.value(state)];
  const pairs = moves.map((move) => [expectimax(game, game.play(state, move))[0], move]);
  if (game.player(state) === "chance") return [pairs.reduce((sum, [value]) => sum + value / moves.length, 0)];
  pairs.sort((a, b) => a[0] - b[0]);
  return game.player(state) === "max" ? pairs.pop() : pairs[0];
}
`,
  ),
];
