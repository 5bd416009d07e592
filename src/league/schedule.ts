import type { Fixture, Played } from "../games/descriptor";
import { fixturesOf, swissFixtures, swissRounds } from "./fixtures";
import { LEAGUE_LIMITS, type League } from "./league";
import type { Assignment } from "./play";

/**
 * Hands out fixtures so that the results are those of playing them one by one, however many are played at once.
 * All that one fixture owes to earlier ones is who has been withdrawn. That is guessed from the results so far, and
 * checked once all earlier fixtures are settled. After a wrong guess, the fixture is played again.
 */
export class Schedule {
  private readonly fixtures: Fixture[];
  private roundsDrawn = 1;
  private readonly played: (Played | undefined)[] = [];
  /** The results in which each entrant had to be stopped. */
  private readonly offences: Set<Played>[];
  private readonly again: number[] = [];
  private handedOut = 0;
  private settled = 0;

  /** `earlier` are the results of the same league so far, to go on from. */
  constructor(
    private readonly league: League,
    earlier: readonly Played[] = [],
  ) {
    this.fixtures = fixturesOf(league);
    this.offences = league.entrants.map(() => new Set());
    for (const result of earlier) this.keep(result);
    this.settle();
  }

  get isOver(): boolean {
    return this.settled === this.fixtures.length;
  }

  /** How many fixtures there are, with those of Swiss rounds that are still to be drawn. */
  get total(): number {
    const roundsLeft = (swissRounds(this.league) ?? 1) - this.roundsDrawn;
    return this.fixtures.length + roundsLeft * Math.floor(this.league.entrants.length / 2);
  }

  /** In the order of their fixtures. */
  get results(): Played[] {
    return this.played.filter((result) => result !== undefined);
  }

  /** None if all that is left is being played. */
  take(): Assignment | undefined {
    const fixture = this.fixtures[this.again.shift() ?? this.nextUnplayed()];
    if (!fixture) return undefined;
    const seats = fixture.entrants.map((entrant) => ({
      entrant: this.league.entrants[entrant],
      ...(this.isWithdrawn(entrant, fixture) && { excluded: "withdrawn" as const }),
    }));
    return { terms: this.league.terms, fixture, seats };
  }

  report(result: Played): void {
    this.keep(result);
    this.settle();
  }

  private nextUnplayed(): number {
    this.handedOut = Math.max(this.handedOut, this.settled);
    while (this.played[this.handedOut]) this.handedOut++;
    return this.handedOut < this.fixtures.length ? this.handedOut++ : this.handedOut;
  }

  private keep(result: Played): void {
    this.played[result.fixture.index] = result;
    result.fixture.entrants.forEach((entrant, seat) => {
      if (result.conduct[seat].strikes > 0) this.offences[entrant].add(result);
    });
  }

  private settle(): void {
    this.checkGuesses();
    while (this.isOver && this.roundsDrawn < (swissRounds(this.league) ?? 1)) {
      this.fixtures.push(...swissFixtures(this.league, this.roundsDrawn++, this.results.slice(0, this.settled)));
      this.checkGuesses();
    }
  }

  private checkGuesses(): void {
    for (
      let result = this.played[this.settled];
      result && this.settled < this.fixtures.length;
      result = this.played[++this.settled]
    ) {
      const { fixture, conduct } = result;
      const isAsGuessed = (entrant: number, seat: number): boolean =>
        this.isWithdrawn(entrant, fixture) === (conduct[seat].excluded === "withdrawn");
      if (fixture.entrants.every(isAsGuessed)) continue;
      this.played[fixture.index] = undefined;
      for (const entrant of fixture.entrants) this.offences[entrant].delete(result);
      if (fixture.index < this.handedOut) this.again.push(fixture.index);
      return;
    }
  }

  private isWithdrawn(entrant: number, { index }: Fixture): boolean {
    let strikes = 0;
    for (const { fixture, conduct } of this.offences[entrant]) {
      if (fixture.index < index) strikes += conduct[fixture.entrants.indexOf(entrant)].strikes;
    }
    return strikes >= LEAGUE_LIMITS.strikes;
  }
}
