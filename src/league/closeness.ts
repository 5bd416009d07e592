import { type Criterion, leadOf, sum } from "../games/score";

/** Whether luck could explain why one is above the other: a paired t-test at 95% on the criterion that parts them. */
export function isTooClose(above: readonly Criterion[], below: readonly Criterion[]): boolean {
  const at = above.findIndex(({ total }, place) => leadOf([total], [below[place].total]) !== 0);
  if (at < 0) return true;
  const [{ total, fit }, lower] = [above[at], below[at]];
  if (fit && lower.fit) return total - lower.total < fit.leadMargins[lower.fit.entrant];
  const leads = above[at].samples.flatMap((sample, round) => {
    const other = below[at].samples[round];
    return sample === undefined || other === undefined ? [] : [sample - other];
  });
  if (leads.length < 2) return true;
  const mean = sum(leads) / leads.length;
  const variance = sum(leads.map((lead) => (lead - mean) ** 2)) / (leads.length - 1);
  return mean <= criticalT(leads.length - 1) * Math.sqrt(variance / leads.length);
}

/** Student's t for 95% on both sides. From four degrees of freedom on, the series is within 1%. */
function criticalT(freedom: number): number {
  return [12.706, 4.303, 3.182][freedom - 1] ?? 1.96 + 2.4 / freedom + 3.2 / freedom ** 2;
}
