import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fileSettingOf } from "../../src/games/descriptor";
import { packRules } from "../../src/games/own/rulesFile";
import { GAMES, gameNamed } from "../../src/games/table";
import { gamesThatFit } from "../../src/league/memory";
import { Pace } from "../../src/league/pace";
import { hold, leagueOf } from "./hall";

const python = (source) => ({ language: "python", source });

// A starter for a course's own game needs rules in its own language, so the two cannot meet the same rival.
test.each(GAMES.filter((game) => !fileSettingOf(game)).map((game) => [game.name, game]))(
  "the Python starter for %s fits a phone, and plays as the other does",
  async (name, { starter, builtIns }) => {
    expect(Math.max(...starter.python.split("\n").map((line) => line.length))).toBeLessThanOrEqual(39);
    const rowOf = async (own) =>
      (await hold(leagueOf(name, { own, rival: builtIns[0] }, { games: 2, ticks: 60 }))).rows.own;
    const [row, twin] = [await rowOf(python(starter.python)), await rowOf(starter.source)];
    // Tic-tac-toe's draws lots, and each language has its own generator.
    expect(row).toMatchObject(name === "tictactoe" ? { fault: null, losses: 0 } : { ...twin, fault: null });
  },
);

test("the Python starter for a course's own game fits a phone, and beats random play", async () => {
  const source = gameNamed("own").starter.python;
  expect(Math.max(...source.split("\n").map((line) => line.length))).toBeLessThanOrEqual(39);
  const { value: rulesFile } = packRules({
    name: "isolation.py",
    ...python(readFileSync("docs/examples/isolation.py", "utf8")),
  });
  const { rows } = await hold(leagueOf("own", { own: python(source), rival: "random" }, { games: 6, rulesFile }));
  expect([rows.own.fault, rows.own.wins > rows.own.losses]).toEqual([null, true]);
});

test.each([
  "def agent(observation, configuration):\n  return next(c for c in range(configuration.columns) if observation.board[c] == 0)",
  "def helper(cell): return cell == 0\ndef act(obs):\n  assert obs['mark'] == 1 + sum(map(bool, obs['board'])) % 2\n  return [helper(c) for c in obs['board']].index(True)\nfrom random import choice\ndef main(): pass",
])("a Kaggle agent plays four in a row unchanged: %j", async (source) => {
  const gamesOf = async (own) => (await hold(leagueOf("connect4", { own, random: "random" }, { games: 4 }))).results[0];
  const [kaggle, ours] = [
    await gamesOf(python(source)),
    await gamesOf('const move = (board) => board[0].indexOf("");'),
  ];
  expect([kaggle.rounds, kaggle.conduct[0].fault]).toEqual([ours.rounds, undefined]);
});

test("the manual's Python bot plays", async () => {
  const [, source] = /```python\n(.*?)```/s.exec(readFileSync("docs/bots.md", "utf8"));
  const { rows } = await hold(leagueOf("snake", { own: python(source), random: "random" }, { games: 2, ticks: 100 }));
  expect(rows.own).toMatchObject({ fault: null, wins: 2 });
});

test.each([1, 2])("in %i rounds, two broken bots win nothing from each other, and both show a fault", async (games) => {
  const { rows } = await hold(
    leagueOf("tictactoe", { a: "const move = () => 9;", b: python("def move(*_): 1/0"), c: "}" }, { games }),
  );
  for (const row of Object.values(rows))
    expect(row).toMatchObject({ wins: 0, losses: 2 * games, fault: expect.any(String) });
});

test("a sound bot wins by forfeit even if it never had a turn", async () => {
  const { rows } = await hold(
    leagueOf("tictactoe", { a: "const move = () => 9;", b: "const move = () => 4;" }, { games: 1 }),
  );
  expect(rows.b).toMatchObject({ wins: 1, fault: null });
});

test("fewer games are played at once where each seats many bots", () => {
  const classOf = (game, size) =>
    leagueOf(game, Object.fromEntries(Array.from({ length: size }, (_, at) => [at, "//"])));
  expect(
    [classOf("snake", 32), classOf("snake", 8), classOf("tictactoe", 32)].map((league) => gamesThatFit(league)),
  ).toEqual([1, 3, 8]);
});

test("the pace gives the time left, and names the entrant that takes most of it", async () => {
  let now = 0;
  const pace = new Pace(leagueOf("tictactoe", { quick: "//", slow: "//" }), () => now);
  async function play(_, onPulse) {
    for (const [seat, ms] of [
      [0, 18_000],
      [1, 2000],
    ]) {
      onPulse(seat);
      now += ms;
    }
  }
  expect([pace.timeFor(9), pace.slowest()]).toEqual([undefined, undefined]);
  await pace.timing({ play }).play({ fixture: { entrants: [1, 0] } }, () => {});
  expect([pace.timeFor(9), pace.slowest()]).toEqual(["3 min", "slow takes 90% of the time."]);
});
