import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { range } from "../../src/common/range";
import { runLeague } from "../../src/league/run";
import { Schedule } from "../../src/league/schedule";
import { hold, leagueOf, playHere } from "./hall";

const LEAGUE = leagueOf("tictactoe", Object.fromEntries(range(7).map((at) => [at, "random"])), { games: 1 });

afterEach(() => vi.useRealTimers());

/** Plays with `hands` at once, finishing in an order and with strikes that the lists decide. */
function playOut(strikes, hands, order, earlier, most = Infinity) {
  const schedule = new Schedule(LEAGUE, earlier);
  const playing = [];
  for (let step = 0; !schedule.isOver && step < most; step++) {
    playing.push(...range(hands - playing.length).flatMap(() => schedule.take() ?? []));
    const [{ fixture, seats }] = playing.splice(order[step % order.length] % playing.length, 1);
    const isPlayed = seats.every(({ excluded }) => !excluded);
    const conduct = seats.map(({ excluded }, seat) => ({
      excluded,
      strikes: isPlayed ? strikes[fixture.index * 2 + seat] : 0,
    }));
    schedule.report({ fixture, conduct });
  }
  return schedule.results;
}

test("any number of hands, finishing in any order and stopped at any point, give the results of one", () => {
  const strikes = fc.array(fc.constantFrom(0, 0, 0, 1, 3), { minLength: 42, maxLength: 42 });
  const order = fc.array(fc.nat(20), { minLength: 1 });
  const property = fc.property(
    strikes,
    fc.integer({ min: 2, max: 12 }),
    order,
    fc.nat(30),
    (each, hands, ends, stop) => {
      const alone = playOut(each, 1, [0]);
      expect(alone).toHaveLength(21);
      expect(playOut(each, hands, ends, playOut(each, hands, ends, [], stop))).toEqual(alone);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("an entrant that hangs its referee is waited for once, and the others play on", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  let hangs = 0;
  const hire = () => ({
    dismiss() {},
    play(task, pulse) {
      const seat = task.seats.findIndex(({ entrant, excluded }) => entrant.name === "b" && !excluded);
      if (seat < 0) return playHere(task, pulse);
      hangs++;
      pulse(seat);
      setImmediate(() => vi.advanceTimersByTime(11_000));
      return new Promise(() => {});
    },
  });
  const { rows } = await hold(leagueOf("tictactoe", { a: "perfect", b: "a b", c: "perfect" }, { games: 2 }), hire);
  expect([hangs, rows.a.points, rows.c.points, rows.b.losses]).toEqual([1, 3, 3, 4]);
  expect(rows.b.fault).toMatch(/^b was stopped after 10 s/);
});

test("a league that is stopped dismisses its referees, and one that fails is reported", async () => {
  const dismiss = vi.fn();
  const stop = new AbortController();
  const running = runLeague(new Schedule(LEAGUE), {
    size: 2,
    signal: stop.signal,
    hire: () => ({ dismiss, play: () => new Promise(() => {}) }),
  });
  stop.abort();
  await running;
  expect(dismiss).toHaveBeenCalledTimes(2);
  const hire = () => ({ dismiss, play: () => Promise.reject(new Error("no worker")) });
  await expect(runLeague(new Schedule(LEAGUE), { size: 2, hire })).rejects.toThrow("no worker");
});
