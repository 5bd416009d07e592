// Predicts an opponent from the moves seen so far. Counts for each board would learn too slowly alone, so they start
// from a prior: the habits that best explain all the moves. How much the prior weighs is itself learned, so an opponent
// whom the habits describe badly is soon predicted by the counts.
import type { Board } from "./board";
import { HABITS, type Habit, type Habits, type Odds, occasionsOn, oddsOfHabits } from "./habits";

/** The candidate weights of the prior, in moves. */
const WEIGHTS = [0.3, 1, 4, 16, 64, 256, 4096];
const FITTING_PASSES = 6;

export interface Learned {
  readonly habits: Habits;
  /** About how many moves each figure rests on. */
  readonly evidence: Habits;
  readonly moves: number;
}

function forEachHabit(value: number): Record<Habit, number> {
  return { wins: value, blocks: value, safe: value, centre: value, corners: value };
}

export class OpponentModel {
  private readonly counts = new Map<Board, number[]>();
  private habits: Habits = forEachHabit(0.4);
  private evidence: Habits = forEachHabit(0);
  private moves = 0;
  private weight = 16;

  get learned(): Learned {
    return { habits: this.habits, evidence: this.evidence, moves: this.moves };
  }

  record(board: Board, cell: number): void {
    const counts = this.counts.get(board) ?? [0, 0, 0, 0, 0, 0, 0, 0, 0];
    counts[cell]++;
    this.counts.set(board, counts);
    this.moves++;
  }

  fit(): void {
    for (let pass = 0; pass < FITTING_PASSES; pass++) this.improveHabits();
    const fits = WEIGHTS.map(() => 0);
    for (const [board, counts] of this.counts) {
      const prior = oddsOfHabits(this.habits, board);
      for (const [at, weight] of WEIGHTS.entries()) fits[at] += logLikelihood(counts, prior, weight);
    }
    // Until some board has come up twice, all weights fit alike.
    if (this.moves > this.counts.size) this.weight = WEIGHTS[fits.indexOf(Math.max(...fits))];
  }

  odds(board: Board): Odds {
    const prior = oddsOfHabits(this.habits, board);
    const counts = this.counts.get(board);
    if (!counts) return prior;
    const total = counts.reduce((sum, count) => sum + count, this.weight);
    return prior.map((chance, cell) => (counts[cell] + this.weight * chance) / total);
  }

  /** One pass of expectation-maximisation: shares each move among the habits that could have caused it. */
  private improveHabits(): void {
    const followed = forEachHabit(0);
    const reached = forEachHabit(0);
    for (const [board, counts] of this.counts) {
      const odds = oddsOfHabits(this.habits, board);
      let unexplained = counts.reduce((sum, count) => sum + count);
      let undecided = 1;
      for (const { habit, cells } of occasionsOn(board)) {
        const chance = (undecided * this.habits[habit]) / cells.length;
        const share = cells.reduce((sum, cell) => sum + (counts[cell] * chance) / odds[cell], 0);
        followed[habit] += share;
        reached[habit] += unexplained;
        unexplained -= share;
        undecided *= 1 - this.habits[habit];
      }
    }
    // Half a move's worth of doubt keeps every cell possible.
    const habits = forEachHabit(0);
    for (const habit of HABITS) habits[habit] = (followed[habit] + 0.2) / (reached[habit] + 0.5);
    this.habits = habits;
    this.evidence = reached;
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
