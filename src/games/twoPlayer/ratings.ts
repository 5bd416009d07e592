// A Bradley-Terry fit: a player whose strength is d above another's takes 1 / (1 + e^-d) of the points between them.
import { range } from "../../common/range";
import { sum } from "../score";

export interface Rating {
  readonly rating: number;
  /** For 95%. */
  readonly margin: number;
  /** Of its lead over each entrant. Two ratings that rest on the same games err in opposite ways, which widens it. */
  readonly leadMargins: readonly number[];
}

const ELO_PER_UNIT = 400 / Math.LN10;
const MEAN = 1500;
/** Before any game, strengths are taken to spread by this much. It keeps an entrant that wins all finite. */
const PRIOR_SPREAD = 700 / ELO_PER_UNIT;
const MOST_STEPS = 100;

/** Gauss-Jordan, in place. The matrix is positive definite, so no pivot is 0. */
function inverted(matrix: number[][]): number[][] {
  matrix.forEach((pivotRow, pivot) => {
    const scale = 1 / pivotRow[pivot];
    pivotRow[pivot] = 1;
    for (let column = 0; column < matrix.length; column++) pivotRow[column] *= scale;
    for (const row of matrix.filter((other) => other !== pivotRow)) {
      const factor = row[pivot];
      row[pivot] = 0;
      for (let column = 0; column < matrix.length; column++) row[column] -= factor * pivotRow[column];
    }
  });
  return matrix;
}

/** `points[a][b]` is what `a` took from `b`: 1 for a win and ½ for a draw. */
export function fitRatings(points: readonly (readonly number[])[]): Rating[] {
  const everyone = range(points.length);
  let strengths = everyone.map(() => 0);

  /** The slope of the log-posterior, and the covariance that its curvature gives. */
  function slopes(): { slope: number[]; covariance: number[][] } {
    const slope = strengths.map((strength) => -strength / PRIOR_SPREAD ** 2);
    const curvature = everyone.map((a) => everyone.map((b) => Number(a === b) / PRIOR_SPREAD ** 2));
    for (const a of everyone) {
      for (const b of everyone.slice(0, a)) {
        const games = points[a][b] + points[b][a];
        const share = 1 / (1 + Math.exp(strengths[b] - strengths[a]));
        const weight = games * share * (1 - share);
        slope[a] += points[a][b] - games * share;
        slope[b] -= points[a][b] - games * share;
        curvature[a][b] = curvature[b][a] = -weight;
        curvature[a][a] += weight;
        curvature[b][b] += weight;
      }
    }
    return { slope, covariance: inverted(curvature) };
  }

  // Newton's method, with no step longer than one unit so that it cannot overshoot.
  for (let steps = 0, longest = 1; steps < MOST_STEPS && longest > 1e-6; steps++) {
    const { slope, covariance } = slopes();
    const step = covariance.map((row) => sum(row.map((each, at) => each * slope[at])));
    longest = Math.max(...step.map(Math.abs));
    strengths = strengths.map((strength, at) => strength + step[at] / Math.max(1, longest));
  }

  const { covariance } = slopes();
  const marginOf = (variance: number): number => Math.round(1.96 * ELO_PER_UNIT * Math.sqrt(Math.max(0, variance)));
  const mean = sum(strengths) / points.length;
  return everyone.map((at) => ({
    rating: Math.round(MEAN + ELO_PER_UNIT * (strengths[at] - mean)),
    // The mean is fixed, so its own variance, which is all the prior's, is no part of a margin.
    margin: marginOf(covariance[at][at] - PRIOR_SPREAD ** 2 / points.length),
    leadMargins: everyone.map((other) =>
      marginOf(covariance[at][at] + covariance[other][other] - 2 * covariance[at][other]),
    ),
  }));
}
