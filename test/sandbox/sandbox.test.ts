import { afterEach, describe, expect, test, vi } from "vitest";
import { BOT_LIMITS } from "../../src/games/bot";
import { createSandbox } from "../../src/sandbox/sandbox";

const BOT = "bot:test";

async function attempt(source, pulse = () => {}) {
  const bots = await createSandbox({ [BOT]: { name: "Test", source } }, { pulse });
  try {
    return { bots, answer: bots.start(BOT, "move", 1).call() };
  } catch (fault) {
    return { bots, fault };
  }
}

afterEach(() => vi.restoreAllMocks());

describe("a fault", () => {
  test.each([
    ["function move() { throw null; }", "Test threw null"],
    ['function move() { throw ""; }', 'Test threw ""'],
    ["function move() { throw 1n; }", "Test threw 1"],
    ['function move() { throw { message: "no" }; }', 'Test threw {"message":"no"}'],
    ['function move() { throw new Error("out of memory"); }', "Test, line 1, threw Error: out of memory"],
    ['function move() {\n  JSON.parse("{x");\n}', "Test, line 2, threw SyntaxError: expecting property name"],
    ['\nJSON.parse("{x");', "Test, line 2, threw SyntaxError: expecting property name"],
    ["\n\nlet x = ;", "Test, line 3, has a syntax error: unexpected token in expression: ';'"],
    ["let all; function move() { for (;;) all = { all }; }", "Test ran out of its 64 MB of memory."],
    ["\nconst move = () => [1].map(move);", /^Test, line 2, called functions too deeply/],
    ["\nconst move = () => 1 + move();", /^Test, line 2, called functions too deeply/],
  ])("%j is told as it is", async (source, message) => {
    const { fault } = await attempt(source);
    expect(fault.message).toEqual(typeof message === "string" ? message : expect.stringMatching(message));
  });

  test.each([
    ["while loading", 'console.log("so far"); throw 1;'],
    ["in a call", 'function move() { console.log("so far"); throw 1; }'],
  ])("%s keeps what was printed", async (_, source) => {
    const { bots, fault } = await attempt(source);
    expect([fault.message, bots.takeLogs()]).toEqual(["Test threw 1", ["so far"]]);
  });
});

describe("the budget", () => {
  test("ends an endless loop, which pulses meanwhile and is blamed on no line", async () => {
    let now = 0;
    vi.spyOn(performance, "now").mockImplementation(() => now++);
    const pulse = vi.fn();
    const { bots, fault } = await attempt("function move() {\n  Math.abs(1);\n  for (;;) {}\n}", pulse);
    expect([fault.message, fault.line, bots.budgetUsed()]).toEqual([
      "Test ran out of its budget for one call. Does a loop never end?",
      undefined,
      1,
    ]);
    expect(pulse.mock.calls.length).toBeGreaterThan(100);
  });

  test("counts work, and remembers the largest call", async () => {
    const { bots } = await attempt("let n = 3e6; function move() { while (n-- > 0); return 0; }");
    bots.start(BOT, "move", 1).call();
    expect(bots.budgetUsed()).toBeCloseTo(0.01, 3);
  });

  test("is spent by the clock, even if a promise swallows the interruption", async () => {
    let now = 0;
    vi.spyOn(performance, "now").mockImplementation(() => (now += BOT_LIMITS.callMs / 10));
    const { fault } = await attempt("function move() { new Promise(() => { for (;;) {} }); return 0; }");
    expect(fault.message).toMatch(/ran out of its budget/);
  });
});

test("the stack holds a recursive flood fill of the 32×20 field", async () => {
  const { answer } = await attempt(`
    const seen = new Set();
    function fill(x, y) {
      if (x < 0 || y < 0 || x >= 32 || y >= 20 || seen.has(y * 32 + x)) return 0;
      seen.add(y * 32 + x);
      return 1 + fill(x + 1, y) + fill(x - 1, y) + fill(x, y + 1) + fill(x, y - 1);
    }
    const move = () => fill(0, 0);`);
  expect(answer).toBe(640);
});

test("a bot that replaces built-in functions cannot garble its answer", async () => {
  const { answer } = await attempt("Object.prototype.toJSON = () => undefined; const move = () => ({});");
  expect(answer).toEqual({ shown: "undefined" });
});
