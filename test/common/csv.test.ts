import { expect, test } from "vitest";
import { makeCsv } from "../../src/common/csv";

test("a user's text stays text in a spreadsheet", () => {
  expect(makeCsv([["=1+1", 'say "a,b"', -3]])).toBe(`"'=1+1","say ""a,b""",-3\r\n`);
});
