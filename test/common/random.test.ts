import { expect, test } from "vitest";
import { seeded, shuffled } from "../../src/common/random";
import frozen from "../fixtures/random-v1.json";

// Seeded links and `--seed` depend on these numbers. If this fails, mend the code and leave the fixture.
test.each(frozen)("the seeds $seeds give the numbers that they always have", (expected) => {
  const random = seeded(...expected.seeds);
  expect({
    seeds: expected.seeds,
    below: [2, 9, 16, 1920, 2 ** 32].map((limit) => random.below(limit)),
    fraction: random.fraction(),
    shuffled: shuffled([0, 1, 2, 3, 4, 5, 6, 7, 8], random),
  }).toEqual(expected);
});

test("neighbouring seeds shuffle three items into all six orders about equally", () => {
  const counts = {};
  for (let seed = 0; seed < 6000; seed++) {
    const order = shuffled([1, 2, 3], seeded(seed)).join("");
    counts[order] = (counts[order] ?? 0) + 1;
  }
  expect(Object.values(counts).filter((count) => Math.abs(count - 1000) < 120)).toHaveLength(6);
});
