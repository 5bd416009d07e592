// Runs beside a student's JavaScript, and does what the Python harness does.
export const JAVASCRIPT_HARNESS = `
const ENOUGH = {};
let notes = {};

function show(value) {
  let text = String(Array.isArray(value) || Object(value) !== value ? value : "an object");
  try {
    const isJson = typeof value === "string" || Array.isArray(value) || value?.constructor === Object;
    const written = (_, each) => (typeof each === "number" && each - each !== 0 ? String(each) : each);
    text = isJson ? JSON.stringify(value, written) : Object(value) === value ? "a " + (value.constructor.name || value[Symbol.toStringTag]) : text;
  } catch {}
  return text.length <= 80 ? text : text.slice(0, 79) + "…";
}

function plain(value, depth = 0) {
  if (value === undefined || value === null) return null;
  if (typeof value === "string" || Number.isFinite(value)) return value;
  if (depth < 2 && Array.isArray(value)) return Array.from(value, (item) => plain(item, depth + 1));
  return { shown: show(value) };
}

function step(state, most) {
  if (notes.steps.length < most) notes.steps.push(state);
  if (notes.steps.length === most) throw ENOUGH;
}

function refuse(member, state) {
  throw new TypeError(member + " was given " + show(state) + ", which is not a state");
}

function finder(nodes) {
  const table = new Map(nodes.map((node) => [node[0], node]));
  return (member, state) => table.get(state) ?? refuse(member, state);
}

function graph(world) {
  const find = finder(world.nodes);
  return [
    (state) => find("successors", state)[2].map((successor) => successor.slice()),
    (state) => find("estimate", state)[1],
  ];
}

function puzzle(world) {
  function tilesOf(member, state) {
    const tiles = typeof state === "string" ? state.split(" ") : [];
    return tiles.length === world.moves.length && tiles.includes("0") ? tiles : refuse(member, state);
  }
  function successors(state) {
    const tiles = tilesOf("successors", state);
    const blank = tiles.indexOf("0");
    return world.moves[blank].map((cell) => [tiles.with(blank, tiles[cell]).with(cell, "0").join(" "), 1]);
  }
  const estimate = (state) => tilesOf("estimate", state).reduce((sum, tile, cell) => sum + world.distances[tile][cell], 0);
  return [successors, estimate];
}

function problemOf(world, most) {
  const [childrenOf, estimateOf] = { graph, puzzle }[world.kind](world);
  const goals = new Set(world.goals);
  return {
    start: world.start,
    isGoal(state) {
      if (typeof state !== "string") notes.slip ??= "gave isGoal " + show(state) + ", which is not a state";
      return goals.has(state);
    },
    successors(state) {
      const children = childrenOf(state);
      step(state, most);
      notes.generated += children.length;
      return children;
    },
    estimate(state) {
      notes.hasEstimated = true;
      return estimateOf(state);
    },
  };
}

function gameOf(world, most) {
  const find = finder(world.nodes);
  return {
    start: world.start,
    moves: (state) => world.moves.slice(0, find("moves", state)[3].length),
    play(state, move) {
      const child = find("play", state)[3][world.moves.indexOf(move)];
      if (child !== undefined) return child;
      throw new TypeError("play was given " + show(move) + ", which is not one of the state's moves");
    },
    value(state) {
      const [, , worth, children] = find("value", state);
      if (children.length > 0) notes.slip ??= "called value on " + state + ", where the game is not over";
      step(state, most);
      return worth;
    },
    player: (state) => find("player", state)[1],
  };
}

const defined = (tasks) => tasks.filter((task) => typeof bot[task] === "function");
const seen = () => notes;

function run(task, world, most, seed) {
  notes = { steps: [], generated: 0, hasEstimated: false };
  // The same case meets the same numbers, wherever it comes in a run.
  Math.random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const given = (world.kind === "tree" ? gameOf : problemOf)(world, most);
  try {
    const answer = bot[task](given);
    notes.returned = { value: plain(answer), shown: show(answer) };
  } catch (error) {
    if (error === ENOUGH) return notes;
    throw error;
  }
  if (given.start !== world.start) notes.changedStart = show(given.start);
  return notes;
}
`;
