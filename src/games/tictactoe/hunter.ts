import { pick, type Random } from "../../common/random";
import type { Mark, Player } from "../twoPlayer/game";
import { bestMoves, safeMoves, verdicts } from "./analysis";
import { type Board, turnOf } from "./board";
import { expectedPoints } from "./expectation";
import { type Learned, OpponentModel } from "./opponentModel";
import { type Position, positionOf } from "./positions";

/** A new plan is worth its cost once the moves seen have grown by this factor. */
const REPLAN_GROWTH = 1.04;

/** Among the moves that cannot lose, plays the one with the best expected score against its model of the opponent. */
export class Hunter implements Player {
  private readonly model = new OpponentModel();
  private plans: Partial<Record<Mark, (position: Position) => number>> = {};
  private plannedAt = 0;

  constructor(private readonly random: Random) {}

  get learned(): Learned {
    this.refresh();
    return this.model.learned;
  }

  watch(board: Board, cell: number): void {
    this.model.record(positionOf(board), cell);
  }

  choose(board: Board): number {
    if (verdicts(board).some(({ result }) => result === "win")) return pick(bestMoves(board), this.random);
    this.refresh();
    const mark = turnOf(board);
    const pointsFrom = this.plans[mark] ?? expectedPoints(mark, (position) => this.model.odds(position));
    this.plans[mark] = pointsFrom;
    const safe = safeMoves(board);
    const points = positionOf(board).safeChildren.map(pointsFrom);
    const best = Math.max(...points);
    return pick(
      safe.filter((_, at) => points[at] > best - 1e-9),
      this.random,
    );
  }

  private refresh(): void {
    const { moves } = this.model;
    if (moves <= this.plannedAt * REPLAN_GROWTH) return;
    this.model.fit();
    this.plans = {};
    this.plannedAt = moves;
  }
}
