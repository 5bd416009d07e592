import { expect, test } from "vitest";
import { readNumber } from "../../../src/shell/ui/numbers";

test("a number is read as people type it", () => {
  expect(["1,5", "1.5", " １.５ "].map((text) => readNumber(text, true))).toEqual([1.5, 1.5, 1.5]);
  expect(["20,000", "20.000", "20 000"].map((text) => readNumber(text, false))).toEqual([20_000, 20_000, 20_000]);
});

test("anything else is refused", () => {
  for (const text of ["", "1,5", "-1", "1e3", "two"]) expect(readNumber(text, false)).toBeUndefined();
});
