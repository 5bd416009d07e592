// Predicts an opponent from the moves seen so far. Counts for each board would learn too slowly alone, so they start
// from a prior: the habits that best explain all the moves. How much the prior weighs is itself learned, so an opponent
// whom the habits describe badly is soon predicted by the counts.
import { CELLS } from "./board";
import { HABITS, type Habit, type Habits, type Odds, oddsOfHabits } from "./habits";
import type { Position } from "./positions";

/** The candidate weights of the prior, in moves. */
const WEIGHTS = [0.3, 1, 4, 16, 64, 256, 4096];
const FITTING_PASSES = 6;
/** A figure is known once being this far off would explain the moves clearly worse, in log-likelihood. */
const DOUBT = 0.3;
const CLEARLY_WORSE = 1.5;

export interface Learned {
  readonly habits: Habits;
  /** The habits whose figures the moves bear out. The rest are still near the guess that fitting began with. */
  readonly known: readonly Habit[];
  readonly moves: number;
}

/** What the opponent has played in one position. */
interface Tally {
  readonly position: Position;
  readonly counts: number[];
  total: number;
}

function byName([wins, blocks, safe, centre, corners]: readonly number[]): Habits {
  return { wins, blocks, safe, centre, corners };
}

export class OpponentModel {
  moves = 0;
  private readonly tallies = new Map<Position, Tally>();
  private chances = HABITS.map(() => 0.4);
  private weight = 16;

  get learned(): Learned {
    const fit = this.fitOf(this.chances);
    // A perfect player's blocks are explained as well by its looking ahead, and then say nothing about blocking.
    const isBorneOut = (chance: number, habit: number): boolean =>
      [chance - DOUBT, chance + DOUBT]
        .filter((other) => other > 0 && other < 1)
        .every((other) => this.fitOf(this.chances.with(habit, other)) < fit - CLEARLY_WORSE);
    const known = HABITS.filter((_, habit) => isBorneOut(this.chances[habit], habit));
    return { habits: byName(this.chances), known, moves: this.moves };
  }

  record(position: Position, cell: number): void {
    const tally = this.tallies.get(position) ?? { position, counts: CELLS.map(() => 0), total: 0 };
    tally.counts[cell]++;
    tally.total++;
    this.tallies.set(position, tally);
    this.moves++;
  }

  fit(): void {
    for (let pass = 0; pass < FITTING_PASSES; pass++) this.improveHabits();
    const fits = WEIGHTS.map(() => 0);
    for (const { position, counts, total } of this.tallies.values()) {
      // All weights predict a position's first move alike.
      if (total === 1) continue;
      const prior = this.prior(position);
      for (let at = 0; at < WEIGHTS.length; at++) fits[at] += logLikelihood(counts, prior, WEIGHTS[at]);
    }
    if (this.moves > this.tallies.size) this.weight = WEIGHTS[fits.indexOf(Math.max(...fits))];
  }

  odds(position: Position): Odds {
    const odds = this.prior(position);
    const tally = this.tallies.get(position);
    if (!tally) return odds;
    for (const cell of position.moves) {
      odds[cell] = (tally.counts[cell] + this.weight * odds[cell]) / (tally.total + this.weight);
    }
    return odds;
  }

  private prior({ occasions, moves }: Position): number[] {
    return oddsOfHabits(this.chances, occasions, moves);
  }

  private fitOf(chances: readonly number[]): number {
    let sum = 0;
    for (const { position, counts } of this.tallies.values()) {
      const odds = oddsOfHabits(chances, position.occasions, position.moves);
      for (const cell of position.moves) sum += counts[cell] * Math.log(odds[cell]);
    }
    return sum;
  }

  /** One pass of expectation-maximisation: shares each move among the habits that could have caused it. */
  private improveHabits(): void {
    const followed = new Float64Array(HABITS.length);
    const reached = new Float64Array(HABITS.length);
    for (const { position, counts, total } of this.tallies.values()) {
      const odds = this.prior(position);
      let unexplained = total;
      let undecided = 1;
      for (const { habit, cells } of position.occasions) {
        const chance = (undecided * this.chances[habit]) / cells.length;
        let share = 0;
        for (const cell of cells) share += (counts[cell] * chance) / odds[cell];
        followed[habit] += share;
        reached[habit] += unexplained;
        unexplained -= share;
        undecided *= 1 - this.chances[habit];
      }
    }
    // Half a move's worth of doubt keeps every cell possible.
    this.chances = HABITS.map((_, habit) => (followed[habit] + 0.2) / (reached[habit] + 0.5));
  }
}

/** How well a prior of this weight would have predicted the counts, one move after another. */
function logLikelihood(counts: readonly number[], prior: Odds, weight: number): number {
  let sum = 0;
  let product = 1;
  let seen = 0;
  for (let cell = 0; cell < counts.length; cell++) {
    for (let repeat = 0; repeat < counts[cell]; repeat++) {
      product *= (repeat + weight * prior[cell]) / (seen++ + weight);
      if (product > 1e-200) continue;
      sum += Math.log(product);
      product = 1;
    }
  }
  return sum + Math.log(product);
}
