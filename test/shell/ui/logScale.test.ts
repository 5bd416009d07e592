import { expect, test } from "vitest";
import { decadesAround, powersOfTen } from "../../../src/shell/ui/logScale";

test("an axis starts below its least point, and is never empty", () => {
  expect(decadesAround(0.6, 15)).toEqual([0.1, 100]);
  expect(decadesAround(375, 375)).toEqual([100, 1000]);
  expect(decadesAround(1, 1)).toEqual([0.1, 1]);
});

test("a long axis skips labels", () => {
  expect(powersOfTen(0.1, 100)).toEqual([0.1, 1, 10, 100]);
  expect(powersOfTen(1, 1e9)).toEqual([1, 1e2, 1e4, 1e6, 1e8]);
});
