// Leagues of a game that is too deep to search: openings, Swiss rounds and accuracy.
import { expect, test } from "vitest";
import { seeded } from "../../src/common/random";
import { range } from "../../src/common/range";
import { RULES } from "../../src/games/connect4/rules";
import { FourSolver } from "../../src/games/connect4/solver/solver";
import { ticTacToe } from "../../src/games/tictactoe/descriptor";
import { judgeMoves } from "../../src/games/twoPlayer/accuracy";
import { playAll } from "../../src/games/twoPlayer/moves";
import { drawOpening } from "../../src/games/twoPlayer/openings";
import { solverOf } from "../../src/games/twoPlayer/solving";
import { remarksOn, standingsOf } from "../../src/league/standings";
import { finish } from "../../src/search/job";
import { hold, leagueOf } from "./hall";

const randoms = (count) => Object.fromEntries(range(count).map((at) => [`r${at}`, "random"]));

test("each two games share an opening, which is the same for every pair", async () => {
  const { results } = await hold(leagueOf("connect4", randoms(3), { games: 4, opening: "6" }));
  const openings = results.map(({ rounds }) => rounds.map(({ moves }) => moves.slice(0, 6)));
  const [first, , second] = openings[0];
  expect(first).not.toBe(second);
  expect(openings).toEqual(range(3).map(() => [first, first, second, second]));
});

test("no opening holds a win within seven moves", () => {
  const solver = new FourSolver();
  for (const seed of range(12)) {
    const opening = drawOpening({ rules: RULES }, 12, seeded(seed)).join("");
    expect(opening).toHaveLength(12);
    expect(finish(solver.solve(opening)).moves).toBeGreaterThan(7);
  }
});

test.each([
  [10, 4, [4]],
  [9, 4, [3, 4]],
  [6, 9, [5]],
])("%i entrants who are to meet %i meet %j, and nobody twice", async (count, opponents, expected) => {
  const league = leagueOf("connect4", randoms(count), { games: 2, opening: "0", opponents: `${opponents}` });
  const pairs = (await hold(league)).results.map(({ fixture }) => fixture.entrants);
  expect(new Set(pairs.map(String)).size).toBe(pairs.length);
  const met = range(count).map((entrant) => pairs.filter((pair) => pair.includes(entrant)).length);
  expect(new Set(met)).toEqual(new Set(expected));
});

test.each([
  [6, 4],
  [8, 6],
  [10, 8],
])("no Swiss round of %i entrants leaves a later one without pairs, so that all meet %i", async (count, opponents) => {
  for (const seed of range(8)) {
    const terms = { games: 1, opening: "0", opponents: `${opponents}`, seed };
    const { results } = await hold(leagueOf("connect4", randoms(count), terms));
    expect(results, `seed ${seed}`).toHaveLength((count * opponents) / 2);
  }
});

test("whoever sat a Swiss round out is named below the table", async () => {
  const league = leagueOf("connect4", randoms(3), { games: 1, opening: "0", opponents: "1" });
  const { results, standings } = await hold(league);
  const idle = league.entrants.find((_, at) => !results[0].fixture.entrants.includes(at));
  expect(remarksOn(league, results, standings)[0]).toMatch(`${idle.name} met fewer than 1 opponent.`);
});

test.each([
  [25, true],
  [28, false],
])("that %i points of 40 against one rival may be luck is %s", (points, isTooClose) => {
  // By a sign test, the chances of so large a lead are 0.15 and 0.02.
  const rounds = range(40).map((round) => ({ moves: "", winner: Number(round >= points) }));
  const played = { fixture: { index: 0, entrants: [0, 1] }, conduct: [], rounds };
  expect(standingsOf(leagueOf("connect4", randoms(2), { games: 40 }), [played])[0].isTooClose).toBe(isTooClose);
});

test("only a position in which some move would lose the outcome is a test", async () => {
  // X takes the centre, where no move loses. O's edge loses, and X then misses every fork with the opposite edge.
  const { twoPlayer } = ticTacToe;
  const positions = playAll(twoPlayer.rules, twoPlayer.rules.start, [4, 1, 7]).value;
  expect(judgeMoves(twoPlayer.rules, await solverOf(twoPlayer), positions, 0)).toEqual({
    tests: [2, 1],
    slips: [
      { index: 2, cost: 1 },
      { index: 1, cost: 1 },
    ],
  });
});

test("perfect has an accuracy of 1, and a bot that breaks has none", async () => {
  const entries = { perfect: "perfect", depth2: "depth2", full: "function move() { return 7; }" };
  const { rows, standings } = await hold(leagueOf("connect4", entries, { games: 4, opening: "8" }));
  expect(standings.map(({ name }) => name)).toEqual(["perfect", "depth2", "full"]);
  expect(rows.perfect.accuracy).toBe(1);
  expect(rows.full).toMatchObject({ accuracy: null, losses: 8 });
  expect(rows.full.fault).toMatch(/returned 7, .*not a column from 0 to 6/);
});
