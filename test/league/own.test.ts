import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { interpreters } from "../../src/cli/interpreters";
import { own } from "../../src/games/own/descriptor";
import { Referee } from "../../src/games/own/referee";
import { looksLikeRules, packRules } from "../../src/games/own/rulesFile";
import { makeMoves, parseMoves } from "../../src/games/twoPlayer/moves";
import { rulesRunner } from "../../src/sandbox/sandbox";
import { hold, leagueOf } from "./hall";

const fileOf = (name, source = readFileSync(`docs/examples/${name}`, "utf8")) => ({
  name,
  source,
  language: name.endsWith(".py") ? "python" : "javascript",
});
const python = (source) => ({ source, language: "python" });
const play = (file, entries, wanted) =>
  hold(leagueOf("own", entries, { games: 2, rulesFile: packRules(file).value, ...wanted }));
const refereeOf = (file) => Referee.open(file, rulesRunner({ pulse() {}, interpreters }));

/** Take one to three sticks, and whoever takes the last wins. Each member is on the line of its place here. */
const NIM = {
  js: [
    'const start = { sticks: 10, turn: "max" };',
    "const moves = (state) => [1, 2, 3].filter((taken) => taken <= state.sticks);",
    'const play = (state, taken) => ({ sticks: state.sticks - taken, turn: state.turn === "max" ? "min" : "max" });',
    "const player = (state) => state.turn;",
    'const value = (state) => (state.turn === "max" ? -1 : 1);',
  ],
  py: [
    'start = (10, "max")',
    "def moves(state): return [(taken,) for taken in (1, 2, 3) if taken <= state[0]]",
    'def play(state, move): return (state[0] - move[0], "min" if state[1] == "max" else "max")',
    "def player(state): return state[1]",
    'def value(state): return -1 if state[1] == "max" else 1',
  ],
};
const nim = (ending, changes = {}) => fileOf(`nim.${ending}`, Object.assign([...NIM[ending]], changes).join("\n"));

test("Othello has its published numbers of games after one to six moves", async () => {
  const rules = await refereeOf(fileOf("othello.js"));
  let positions = [rules.start];
  const counts = [1, 2, 3, 4, 5, 6].map(() => {
    positions = positions.flatMap((position) => rules.moves(position).map((move) => rules.play(position, move)));
    return positions.length;
  });
  expect(counts).toEqual([4, 12, 56, 244, 1396, 8200]);
});

test("Othello's shortest game ends after nine moves with every disc black, and a side with no square passes", async () => {
  const rules = await refereeOf(fileOf("othello.js"));
  const after = (squares) =>
    squares.split(" ").reduce((position, square) => rules.play(position, rules.placeOf(square, position)), "");
  const wipedOut = after("d3 c3 b3 d2 e1 d6 d7 e3 f4");
  expect(rules.moves(wipedOut)).toEqual([]);
  expect(rules.drawing(wipedOut).match(/[XO]/g).join("")).toBe("X".repeat(13));
  expect(rules.namedMoves(after("d3 c3 b3 b2 f5 a3 a1 c1"))).toEqual(["pass"]);
});

test("in Isolation the starter beats random, a deeper search beats the starter, and the table repeats", async () => {
  const entries = { starter: python(own.starter.python), random: "random", depth8: "depth8" };
  const wanted = { games: 8, budget: 0.3 };
  const { standings, rows } = await play(fileOf("isolation.py"), entries, wanted);
  expect(standings.map(({ name, fault }) => [name, fault])).toEqual(
    [["depth8"], ["starter"], ["random"]].map(([name]) => [name, null]),
  );
  expect((await play(fileOf("isolation.py"), entries, wanted)).rows).toEqual(rows);
});

describe.each(["js", "py"])("rules in a .%s file", (ending) => {
  const bot = (js, py) =>
    ending === "js" ? `function move(game, state) { ${js} }` : python(`def move(game, state): ${py}`);

  test("a bot looks ahead with its own copy, and every built-in player plays", async () => {
    const perfect = bot(
      "return game.moves(state).find((each) => game.play(state, each).sticks % 4 === 0) ?? 1;",
      "return next((each for each in game.moves(state) if {game.play(state, each)} & {(n, t) for n in (0, 4, 8) for t in ('max', 'min')}), [1])",
    );
    const builtIns = Object.fromEntries(own.builtIns.map((name) => [name, name]));
    const { results, standings } = await play(nim(ending), { ada: perfect, ...builtIns }, { opening: "0" });
    expect(standings.filter(({ fault }) => fault)).toEqual([]);
    const started = results.filter(({ fixture }) => fixture.entrants.includes(0));
    expect(
      started.map(({ fixture, rounds }) => rounds[fixture.entrants.indexOf(0)].winner === fixture.entrants.indexOf(0)),
    ).toEqual(own.builtIns.map(() => true));
  });

  test("a bot can import the rules by their file's name, without handing them in", async () => {
    const ada =
      ending === "js"
        ? 'import { moves } from "./nim.js"; export const move = (game, state) => moves(state)[0];'
        : python("from nim import moves\ndef move(game, state): return moves(state)[0]");
    const rules = nim(ending, ending === "js" ? { 5: "export { moves };" } : {});
    expect((await play(rules, { ada, random: "random" })).rows.ada.fault).toBe(null);
  });

  test("a bot that rewrites its rules and its state changes nothing for the referee", async () => {
    const cheat = bot(
      "game.moves = () => [10]; state.sticks = 0; return 10;",
      "import course_rules; course_rules.moves = lambda state: [(10,)]; return game.moves(state)[0]",
    );
    const { rows } = await play(nim(ending), { cheat, random: "random" }, { opening: "0" });
    expect(rows.cheat).toMatchObject({
      wins: 0,
      fault: expect.stringMatching(/move returned \(?10,?\)?, which is none of game.moves/),
    });
  });

  test("a bot in the other language, or with no function, is told so", async () => {
    const other = ending === "js" ? python("def move(game, state): return 1") : "function move() { return 1; }";
    const idle = ending === "js" ? "let a = 1;" : python("a = 1");
    const { rows } = await play(nim(ending), { other, idle, random: "random" });
    expect(rows.other.fault).toMatch(/^other is written in \w+, and must be in \w+, like the rules\.$/);
    expect(rows.idle.fault).toBe("idle has no function named move.");
  });

  test.each([
    ["a missing function", { 3: "" }, { 3: "" }, " does not define player."],
    [
      "a play that changes its argument",
      { 2: "function play(state, taken) {\n  const next = state;\n  next.sticks -= taken;\n  return next;\n}" },
      { 0: 'start = [10, "max"]', 2: "def play(state, move):\n  after = state\n  after[0] -= move[0]\n  return after" },
      ", line 5: play changes the state that it is given.",
    ],
    [
      "a state that is not JSON",
      { 2: "const play = () => ({ seen: new Set() });" },
      { 2: "def play(state, move): return (set(), 'max')" },
      /, line 3: play returns a state that is not JSON: it holds a set\./i,
    ],
    [
      "a game that does not end",
      { 2: "const play = (state) => state;" },
      { 2: "def play(state, move): return state" },
      ", line 2: moves still gives moves after 2,000",
    ],
    [
      "an error",
      { 4: "const value = (state) => nothing;" },
      { 4: "def value(state): return nothing" },
      /, line 5, (threw|raised) \w+Error/,
    ],
    ["a syntax error", { 1: "const moves = (;" }, { 1: "def moves(:" }, ", line 2, has a syntax error"],
    [
      "a third side",
      { 3: 'const player = () => "chance";' },
      { 3: 'def player(state): return "chance"' },
      /, line 4: player returns .chance., not "max" or "min"/,
    ],
    [
      "no value",
      { 4: "function value() {}" },
      { 4: "def value(state): pass" },
      /, line 5: value returns (undefined|None), not a number/,
    ],
    [
      "a start that is a function",
      { 0: "function start() {}" },
      { 0: "def start(): pass" },
      ", line 1: start must be the first state itself",
    ],
    [
      "a loop",
      { 1: "function moves() { for (;;); }" },
      { 1: "def moves(state):\n  while True: pass" },
      "ran out of its budget",
    ],
    [
      "chance",
      { 2: 'const play = () => ({ sticks: 0, turn: "max", luck: Math.random() });' },
      { 2: "def play(state, move): return (0, 'max', __import__('random').random())" },
      ", line 3: play gives two answers",
    ],
  ])("%s is blamed on the file", async (_, js, py, words) => {
    const error = await play(nim(ending, { js, py }[ending]), { random: "random", tactics: "tactics" }).catch(
      (fault) => fault,
    );
    expect(error).toMatchObject({ name: "RulesError", message: expect.stringMatching(`^nim.${ending}`) });
    expect(error.message).toMatch(words);
  });
});

test("min may start, a player may move twice running, a pass is a move, and there may be hundreds of moves", async () => {
  const rules = fileOf(
    "twice.js",
    `const start = [];
     const moves = (made) => made.length === 3 ? [] : made.length === 2 ? [null] : Array.from({ length: 400 }, (_, n) => ({ n, by: 1 }));
     const play = (made, move) => [...made, move];
     const player = (made) => (made.length < 2 ? "min" : "max");
     const value = ([a, b]) => (a.n === 300 && b.n === 300 ? -1 : 1);`,
  );
  const ada = "function move(game, made) { return made.length < 2 ? { by: 1, n: 300 } : null; }";
  const { results } = await play(rules, { ada, random: "random" }, { opening: "0" });
  const [first, second] = own.recordOf(results[0], ["ada", "random"]);
  expect(first).toMatchObject({ first: "ada", result: 1, moves: [{ n: 300 }, { n: 300 }, null] });
  expect(second).toMatchObject({ first: "random", result: 0 });
});

test("a game that two bots keep going for ever is a draw, and the league says so", async () => {
  const rules = nim("js", { 1: "const moves = (state) => [0, 1].filter(() => state.sticks > 0);" });
  const idle = "function move() { return 0; }";
  const { rows, results } = await play(rules, { a: idle, b: idle }, { opening: "0" });
  expect(rows.a.draws).toBe(2);
  expect(own.remarks({}, [], results)).toEqual([expect.stringContaining("as in 2 rounds here")]);
});

test("a state may be a named tuple", async () => {
  const rules = nim("py", {
    0: 'from collections import namedtuple\nPile = namedtuple("Pile", "sticks turn")\nstart = Pile(3, "max")',
  });
  const ada = python("def move(game, state): return (getattr(state, 'sticks', 1),)");
  const { results } = await play(rules, { ada, random: "random" }, { opening: "0", games: 1 });
  expect(results[0].rounds[0]).toMatchObject({ named: [[3]], winner: 0 });
});

test("rules are told from a bot by their text", () => {
  expect([fileOf("othello.js"), fileOf("isolation.py"), nim("py", { 3: "" })].map(looksLikeRules)).toEqual([
    true,
    true,
    true,
  ]);
  expect(looksLikeRules(nim("py", { 5: "def move(game, state): pass" }))).toBe(false);
  expect(looksLikeRules(fileOf("bot.js", own.starter.source))).toBe(false);
});

test("a move of any size is written and read back", () => {
  expect(makeMoves([0, 35, 36, 300, 7])).toBe("0z(36)(300)7");
  expect(parseMoves("0z(36)(300)7")).toEqual([0, 35, 36, 300, 7]);
  expect(parseMoves("(3")).toEqual([Number.NaN, 3]);
});
