/** One of the things that places are decided by. More is better. */
export interface Criterion {
  readonly total: number;
  /** What it came to in each round, to tell a lead from luck. A round not yet played is a hole. */
  readonly samples: readonly (number | undefined)[];
  /** For a total that is fitted, and so has no samples: whose it is, and the 95% margin of its lead over each entrant. */
  readonly fit?: { readonly entrant: number; readonly leadMargins: readonly number[] };
}

export type Figures = Readonly<Record<string, number | null>>;

export interface Score {
  /** The table's columns, in order. */
  readonly figures: Figures;
  /** The weightiest first. */
  readonly criteria: readonly Criterion[];
}

/** Told of each meeting of two entrants: `lead` is above 0 if the first did better, and below if the second did. */
export type OnMeeting = (first: number, second: number, lead: number) => void;

export function sum(values: readonly (number | undefined)[]): number {
  return values.reduce<number>((total, value) => total + (value ?? 0), 0);
}

export function criterionOf(samples: readonly (number | undefined)[]): Criterion {
  return { total: sum(samples), samples };
}

/** By the first place at which two lists differ. */
export function leadOf(first: readonly number[], second: readonly number[]): number {
  const at = first.findIndex((value, place) => Math.abs(value - second[place]) > 1e-9);
  return at < 0 ? 0 : first[at] - second[at];
}

export interface Performance {
  readonly entrant: number;
  /** What it is compared by, with the others who had the same game. */
  readonly marks: readonly number[];
}

export function compareAll(performances: readonly Performance[], onMeeting: OnMeeting): void {
  performances.forEach((first, at) => {
    for (const second of performances.slice(at + 1))
      onMeeting(first.entrant, second.entrant, leadOf(first.marks, second.marks));
  });
}
