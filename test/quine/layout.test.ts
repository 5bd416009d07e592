import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { layOut } from "../../src/quine/layout";
import { minifyProgram } from "../../src/quine/minify";
import { PICTURE } from "../../src/quine/picture";
import { QUINE_LINES } from "../../src/quine/text";

test("the quine is 24 lines of 80 printable characters, and none ends in a space", () => {
  expect(QUINE_LINES.join("\n")).toMatch(/^([ -~]{79}[!-~]\n){23}[ -~]{79}[!-~]$/);
});

test("the picture is in its middle", () => {
  const middle = QUINE_LINES.slice(8, 16).map((line) => line.slice(24, 55).replace(/[^ @]/g, "."));
  expect(middle).toEqual(PICTURE);
});

test("it is made from the readable program", async () => {
  const program = readFileSync(new URL("../../src/quine/program.ts", import.meta.url), "utf8");
  expect(layOut(await minifyProgram(program))).toEqual(QUINE_LINES);
});

test("code means the same wherever a line or the picture cuts it", () => {
  const piece = String.raw`out.push(typeof 1,"\x1b[ \\\u00e9$",/\d\//.test("1/"));`;
  for (let shift = 0; shift < 80; shift++) {
    const out = [];
    runInNewContext(layOut(";".repeat(shift) + piece.repeat(25)).join("\n"), { out });
    expect(out).toEqual(Array(25).fill(["number", "\x1b[ \\é$", true]).flat());
  }
});

test("code that does not fit is refused, with the excess", () => {
  const [, excess] = /is (\d+) characters too long for 80×24/.exec(messageFor("x".repeat(2000)));
  expect(layOut("x".repeat(2000 - excess)).at(-1)).toMatch(/x`$/);
  expect(messageFor("x".repeat(2001 - excess))).toContain("is 1 characters too long");
});

test.each(["`", "@", "#", "$" + "{", "é", "\n"])("code that holds %j is refused, with the place", (text) => {
  expect(messageFor(`before${text}after`)).toBe(
    `The quine's code may not hold ${JSON.stringify(text)}, as it does in: before${text}after`,
  );
});

function messageFor(code) {
  try {
    layOut(code);
  } catch (error) {
    return error.message;
  }
}
