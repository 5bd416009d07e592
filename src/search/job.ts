/** Long work that can pause. Each `yield` ends a slice of a few milliseconds and says how far the work has come. */
export type Job<Progress, Result> = Generator<Progress, Result, void>;

/** Runs a job to its end without pausing. */
export function finish<Result>(job: Job<unknown, Result>): Result {
  for (;;) {
    const slice = job.next();
    if (slice.done) return slice.value;
  }
}

/** Runs a job inside another that reports its progress in other terms. */
export function* reporting<Inner, Outer, Result>(
  job: Job<Inner, Result>,
  describe: (progress: Inner) => Outer,
): Job<Outer, Result> {
  for (;;) {
    const slice = job.next();
    if (slice.done) return slice.value;
    yield describe(slice.value);
  }
}

/** Lets many callers wait on one job. A caller that gives up leaves the work done so far to the next. */
export function shared<Progress, Result>(job: Job<Progress, Result>): () => Job<Progress, Result> {
  let slice: IteratorResult<Progress, Result> | undefined;
  return function* () {
    for (;;) {
      if (!slice?.done) slice = job.next();
      if (slice.done) return slice.value;
      yield slice.value;
    }
  };
}

/** Runs a job whose progress is the work of each slice, and gives up, with no value, once that passes `most`. */
export function* within<Result>(job: Job<number, Result>, most: number): Job<number, { value: Result } | undefined> {
  for (let spent = 0; spent <= most; ) {
    const slice = job.next();
    if (slice.done) return { value: slice.value };
    spent += slice.value;
    yield slice.value;
  }
  return undefined;
}
