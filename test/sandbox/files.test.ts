import { describe, expect, test } from "vitest";
import { resultOf, tryBot } from "./languages";

const FILES = {
  "src/common.js": "exports.two = 2;\nexports.fail = () => null.x;",
  "src/broken.js": "\n\nlet x = ;",
  "lib/modern.mjs": 'import { two } from "../src/common.js";\nexport const four = 2 * two;',
};
const inFolder = (source) => ({ source, folder: { main: "src/bot.js", files: FILES } });

describe("JavaScript", () => {
  test.each([
    "export function move() { return 4; }",
    "export default function () { return 4; }",
    "export default { move: () => 4 };",
    "const best = () => 4; export { best as move };",
    "function move() { return 4; }\nmodule.exports = { move };",
    "module.exports = () => 4;",
    "exports.move = () => 4;\nif (require.main === module) throw 1;",
    'const move = () => 4; if (typeof module !== "undefined") require("assert")(module.exports);',
    "const module = { cell: 4 }; const move = () => module.cell;",
    "#!/usr/bin/env node\nconst move = () => 4; // export it",
    "const a = [{ n: new Map([[1, new Set([4])]]) }]; const b = structuredClone(a); a[0].n.get(1).clear(); const move = () => [...b[0].n.get(1)][0];",
    "function move() { console.time(); const end = performance.now() + 1; while (performance.now() < end); console.timeEnd(); return 4; }",
  ])("%j plays", async (source) => {
    expect(await resultOf({ source })).toBe(4);
  });

  test.each([
    'import { four } from "../lib/modern.mjs"; function move() { return four; }',
    'import common from "./common"; export const move = () => common.two * 2;',
    'const { two } = require("./common"); const move = () => two * 2;',
    'const move = () => require("../lib/modern").four;',
  ])("%j finds its student's file", async (source) => {
    expect(await resultOf(inFolder(source))).toBe(4);
  });

  test.each([
    ['\nconst _ = require("lodash");', /^Test, line 2, imports lodash, which is not available/],
    ['import fs from "node:fs";', /^Test imports node:fs, which is not available/],
    ['import "../../ada/bot.js";', /^Test imports \.\.\/\.\.\/ada\/bot.js, which is not available/],
    ['const move = require("./common").fail;', /^Test, line 2 of src\/common.js, threw TypeError/],
    ['require("./broken");', /^Test, line 3 of src\/broken.js, has a syntax error/],
    ["export const a = 1;\nlet x = ;", /^Test, line 2, has a syntax error: unexpected token in expression/],
    ["export const a = 1;\nnull.x;", /^Test, line 2, threw TypeError/],
    ['import { five } from "../lib/modern.mjs";', /five/],
  ])("%j is explained", async (source, message) => {
    expect(await resultOf(inFolder(source))).toMatch(message);
  });
});

test.each([
  {
    language: "javascript",
    source: "const value = (n) => n + 1;",
    rules: "const start = [1];\nfunction value(n) { return n.a.b; }",
    glue: "const move = () => bot.value(1); const both = (n) => ({ all: [rules.start, bot.value(n), bot.no ?? null] }); const fail = () => rules.value(1);",
  },
  {
    language: "python",
    source: "def value(n): return n + 1",
    rules: "start = (1,)\ndef value(n): return n.a.b",
    glue: "def move(): return bot.value(1)\ndef both(n): return {'all': [rules.start, bot.value(n), getattr(bot, 'no', None)]}\ndef fail(): rules.value(1)",
  },
])(
  "glue in $language sees a bot and a file beside it, and answers with JSON",
  async ({ language, source, rules, glue }) => {
    const beside = { rules: { path: "nim", source: rules, language } };
    const { answer, bot } = await tryBot({ language, source }, { glue: { sources: { [language]: glue }, beside } });
    expect([answer, bot.ask("both", 2)]).toEqual([2, { all: [[1], 3, null] }]);
    expect(() => bot.ask("fail")).toThrow(/^Test, line 2 of nim, /);
  },
);
