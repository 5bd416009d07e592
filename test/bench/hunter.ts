import { seeded } from "../../src/common/random";
import { range } from "../../src/common/range";
import { pointsPerRound } from "../../src/games/tictactoe/expectation";
import { Hunter } from "../../src/games/tictactoe/hunter";
import { following, POLICIES, policyOfHabits } from "../../src/games/tictactoe/players";
import { playMatch } from "../games/tictactoe/reference";
import { percentile, table, target } from "./report";

const MATCHES = 200;
const ROUNDS = 500;

const OPPONENTS = [
  { name: "house", policy: POLICIES.house, least: 438 },
  { name: "random", policy: POLICIES.random, least: 487 },
  { name: "house, always blocking", policy: policyOfHabits({ wins: 1, blocks: 1, centre: 1 }), least: 355 },
  { name: "rules", policy: POLICIES.rules, least: 370 },
];

function measure(opponent) {
  const matches = range(MATCHES).map((seed) => {
    const start = performance.now();
    const tally = playMatch(new Hunter(seeded(seed, 1)), following(opponent.policy, seeded(seed, 2)), ROUNDS);
    return { ...tally, ms: performance.now() - start };
  });
  const total = (key) => matches.reduce((sum, match) => sum + match[key], 0);
  return { ...opponent, mean: total("points") / MATCHES, losses: total("losses"), times: matches.map(({ ms }) => ms) };
}

export async function run() {
  const results = OPPONENTS.map(measure);
  const expected = (opponent, own) => (ROUNDS * pointsPerRound(opponent, own)).toFixed(1);
  table(
    `Points in ${ROUNDS} rounds: exact expectations, and hunter's mean of ${MATCHES} seeded matches`,
    results.map(({ name, policy, mean, losses, times }) => ({
      opponent: name,
      perfect: expected(policy, POLICIES.perfect),
      rules: expected(policy, POLICIES.rules),
      "best without risk": expected(policy),
      hunter: mean.toFixed(1),
      "rounds lost": losses,
      "median ms a match": percentile(times, 0.5).toFixed(0),
    })),
  );
  for (const { name, mean, least, losses } of results) {
    target(`at least ${least} against ${name}, with no round lost`, mean.toFixed(1), mean >= least && losses === 0);
  }
  const [first] = results[0].times;
  target("the first match, with all that it works out once, takes under 1 s", `${first.toFixed(0)} ms`, first < 1000);
}
