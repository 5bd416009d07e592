import { pick, type Random } from "../random";
import { bestMoves, safeMoves, verdicts } from "./analysis";
import { type Board, type Mark, place, turnOf } from "./board";
import { expectedPoints } from "./expectation";
import { type Learned, OpponentModel } from "./opponentModel";
import type { Player } from "./player";

/** A new plan is worth its cost once the moves seen have grown by this factor. */
const REPLAN_GROWTH = 1.04;

/** Among the moves that cannot lose, plays the one with the best expected score against its model of the opponent. */
export class Hunter implements Player {
  private readonly model = new OpponentModel();
  private plans: Partial<Record<Mark, (board: Board) => number>> = {};
  private plannedAt = 0;

  constructor(private readonly random: Random) {}

  get learned(): Learned {
    this.refresh();
    return this.model.learned;
  }

  watch(board: Board, cell: number): void {
    this.model.record(board, cell);
  }

  choose(board: Board): number {
    if (verdicts(board).some(({ result }) => result === "win")) return pick(bestMoves(board), this.random);
    this.refresh();
    const mark = turnOf(board);
    const pointsFrom = this.plans[mark] ?? expectedPoints(mark, (position) => this.model.odds(position));
    this.plans[mark] = pointsFrom;
    const safe = safeMoves(board);
    const points = safe.map((cell) => pointsFrom(place(board, cell)));
    const best = Math.max(...points);
    return pick(
      safe.filter((_, at) => points[at] > best - 1e-9),
      this.random,
    );
  }

  private refresh(): void {
    const { moves } = this.model.learned;
    if (moves <= this.plannedAt * REPLAN_GROWTH) return;
    this.model.fit();
    this.plans = {};
    this.plannedAt = moves;
  }
}
