import { describe, expect, test } from "vitest";
import { range } from "../../src/common/range";
import { puzzleOf } from "../../src/games/puzzle/league/boards";
import { playAll } from "../../src/games/puzzle/rules";
import { criterionOf } from "../../src/games/score";
import { snakeReplay } from "../../src/games/snake/league/replays";
import { recordingOf } from "../../src/games/snake/stored/replay";
import { isTooClose } from "../../src/league/closeness";
import { lineUp } from "../../src/league/entrants";
import { fixturesOf } from "../../src/league/fixtures";
import { closeCalls, standingsCsv, standingsOf } from "../../src/league/standings";
import { hold, leagueOf } from "./hall";

const FIRST_FREE = 'const move = (board) => board.indexOf("");';
const HOARDER = "const all = []; function move() { for (;;) all.push(new Uint8Array(1e7)); }";

describe("tic-tac-toe", () => {
  test("takes turns to start: between two who take the first free cell, X always wins", async () => {
    const { rows, standings } = await hold(leagueOf("tictactoe", { a: FIRST_FREE, b: FIRST_FREE }, { games: 5 }));
    expect(rows.a).toEqual({ name: "a", points: 3, wins: 3, draws: 0, losses: 2, fault: null, file: null });
    expect(standings[1].against[0]).toEqual({ wins: 2, draws: 0, losses: 3 });
    expect(closeCalls(standings)).toEqual(["a and b are too close to call."]);
  });

  test("a fault costs only that round, and the first is kept with its line", async () => {
    const once =
      'let n = 0;\nfunction move(board) { if (n++ === 0) throw new Error("a\\n\\x1bb"); return board.indexOf(""); }';
    const { rows } = await hold(leagueOf("tictactoe", { a: once, b: FIRST_FREE }, { games: 4 }));
    expect(rows.a).toMatchObject({ wins: 1, losses: 3, fault: "a, line 2, threw Error: a b" });
  });

  test("those that do not parse, cheat or hoard forfeit, and harm no other", async () => {
    const entries = {
      broken: "\nfunction move( {",
      cheat: 'function move(board) { board.fill(""); return 4; }',
      hoarder: HOARDER,
      roomy: `const table = new Uint8Array(4e7); ${FIRST_FREE}`,
    };
    const { rows, standings } = await hold(leagueOf("tictactoe", entries, { games: 4 }));
    expect(rows.roomy).toMatchObject({ wins: 12, fault: null });
    expect(rows.broken).toMatchObject({
      losses: 12,
      fault: expect.stringMatching(/^broken, line 2, has a syntax error/),
    });
    expect(rows.cheat.fault).toMatch(/that cell is taken/);
    expect(rows.hoarder).toMatchObject({ fault: "hoarder, line 1, ran out of its 64 MB of memory." });
    expect(standings.filter(({ isWithdrawn }) => isWithdrawn).map(({ name }) => name)).toEqual(["hoarder"]);
  });
});

describe("snake", () => {
  const entries = { astar: "astar", greedy: "greedy", quits: 'const turn = ({ tick }) => (tick < 5 ? "up" : 7);' };

  test.each(["battle", "solo"])("every %s game replays to the ends that were scored", async (rules) => {
    const league = leagueOf("snake", entries, { rules, games: 4, ticks: 200, size: "12x12" });
    const { results, standings } = await hold(league);
    for (const result of JSON.parse(JSON.stringify(results))) {
      const { latest, deaths } = recordingOf(snakeReplay(league.terms, league.entrants, result)).value;
      const lengthOf = (id) =>
        latest.snakes.find((snake) => snake.id === id)?.body.length ??
        deaths.find(({ death }) => death.id === id)?.death.length ??
        0;
      expect(result.lives.map(({ length }) => length)).toEqual(result.lives.map((_, id) => lengthOf(id)));
    }
    expect(standings.reduce((sum, { figures }) => sum + figures.wins, 0)).toBe(4);
    expect(standings[2]).toMatchObject({
      name: "quits",
      figures: { wins: 0, deaths: 4 },
      fault: expect.stringMatching(/returned 7/),
    });
  });

  test("solo, equals on the same seeds share every win, and a full field ends the game", async () => {
    const league = leagueOf("snake", { a: "astar", b: "astar" }, { rules: "solo", games: 6, size: "4x4" });
    const { rows, standings } = await hold(league);
    expect({ ...rows.a, name: "b" }).toEqual(rows.b);
    expect(rows.a).toMatchObject({ wins: 3, meanLength: 16, filled: 6 });
    expect(standings.map(({ place }) => place)).toEqual([1, 1]);
  });

  test("too many for the field play in even heats, each once a game and against changing company", () => {
    const many = Object.fromEntries(range(70).map((at) => [at, "random"]));
    const fixtures = fixturesOf(leagueOf("snake", many, { games: 2, size: "20x20" }));
    expect(fixtures.map(({ entrants }) => entrants.length)).toEqual([24, 23, 23, 24, 23, 23]);
    expect(new Set(fixtures.slice(0, 3).flatMap(({ entrants }) => entrants)).size).toBe(70);
    expect(fixtures[0].entrants).not.toEqual(fixtures[3].entrants);
  });
});

test("heuristics are ranked on the same boards, and an overestimate is found out", async () => {
  const entries = {
    distance: "distance",
    copy: "const estimate = (b, { goal, distance }) => b.reduce((sum, t, c) => sum + (t ? distance[c][goal.indexOf(t)] : 0), 0);",
    high: "const estimate = (b, { goal, distance }) => 1 + b.reduce((sum, t, c) => sum + (t ? distance[c][goal.indexOf(t)] : 0), 0);",
    none: "const estimate = () => -1;",
  };
  const league = leagueOf("puzzle", entries, { games: 3 });
  const { rows, results } = await hold(league);
  expect(rows.copy).toEqual({ ...rows.distance, name: "copy", solved: 3, shortest: 3, overestimates: 0 });
  expect(rows.high.overestimates).toBe(3);
  expect(rows.none).toMatchObject({ solved: 0, nodes: 150_000, fault: expect.stringMatching(/returned -1/) });
  const { puzzle, board } = puzzleOf(league.terms, results[0].fixture);
  expect(playAll(puzzle.rule, board, results[0].attempt.moves).value.at(-1)).toEqual(puzzle.goal);
});

test.each([
  ["tictactoe", { a: "random", b: "house", c: "rules" }, {}],
  ["snake", { a: "random", b: "greedy" }, { rules: "solo", ticks: 50 }],
  ["puzzle", { a: "distance", b: "patterns" }, {}],
])("a %s table can be made from any of its results, in any order", async (game, entries, wanted) => {
  const league = leagueOf(game, entries, { games: 3, ...wanted });
  const { results, standings } = await hold(league);
  expect(standingsOf(league, results.toReversed())).toEqual(standings);
  for (const some of [[], results.slice(-1), results.slice(1)]) {
    const figures = standingsOf(league, some).flatMap((standing) => Object.values(standing.figures));
    expect(figures.filter((figure) => figure !== null && !Number.isFinite(figure))).toEqual([]);
  }
});

test("a lead is called by Student's t: for ten games, from 2.262", () => {
  // These leads have a standard error of 1/3, so t is three times their mean.
  const isClose = (mean) =>
    isTooClose([criterionOf(range(10).map((at) => mean + (at % 2 ? 1 : -1)))], [criterionOf(Array(10).fill(0))]);
  expect([isClose(2.24 / 3), isClose(2.29 / 3)]).toEqual([true, false]);
});

test("names are made distinct, and stay text in a CSV", () => {
  const entrants = lineUp(
    ["a", "=1+1", "a (2)", "a\x1b"].map((name) => ({ name, kind: "built-in", choice: "random" })),
  );
  expect(entrants.map(({ name }) => name)).toEqual(["=1+1", "a", "a (2)", "a (3)"]);
  const csv = standingsCsv(standingsOf({ ...leagueOf("tictactoe", {}), entrants }, []));
  expect(csv.split("\r\n").slice(0, 2)).toEqual([
    '"name","points","wins","draws","losses","fault","file"',
    `"'=1+1",0,0,0,0,"",""`,
  ]);
});

test("a line-up is the same when it is made again", () => {
  const once = lineUp(["a", "a", "a !", "a (1)"].map((name, at) => ({ name, kind: "code", source: `${at}` })));
  expect(once.map(({ name }) => name)).toEqual(["a", "a !", "a (1)", "a (2)"]);
  expect(lineUp(once)).toEqual(once);
});

test("a smaller budget stops a greedy bot, and not one that heeds `remaining`", async () => {
  const entries = {
    greedy: 'function move(board) { for (let i = 0; i < 1e6; i++); return board.indexOf(""); }',
    heedful: 'function move(board) { while (remaining() > 0.5); return board.indexOf(""); }',
  };
  const { standings } = await hold(leagueOf("tictactoe", entries, { games: 2, budget: 0.001 }));
  expect(standings.map(({ name, fault }) => [name, fault])).toEqual([
    ["heedful", null],
    ["greedy", expect.stringContaining("budget")],
  ]);
  expect(standings[0].budgetUsed).toBeCloseTo(0.5, 1);
});
