import { describe, expect, test } from "vitest";
import { ALPHA_BETA, EMPTY_GRID } from "./alphaBeta";
import { python, resultOf, tryBot } from "./languages";

describe("a fault gives the student's line and Python's words:", () => {
  test.each([
    ["def play(): pass", "Test has no function named move."],
    ["\ndef move(:", "Test, line 2, has a syntax error: invalid syntax"],
    ["def move():\n\tx = 1\n        return x", /^Test, line 3, has a syntax error: inconsistent use of tabs/],
    ["def move():\n  return [][1]", "Test, line 2, raised IndexError: list index out of range"],
    ["def move():\n  cell = 1\n  return cel", /^Test, line 3, raised NameError: .* Did you mean: 'cell'\?$/],
    ["import random\ndef move():\n  random.choice([])", /^Test, line 3, raised IndexError: Cannot choose/],
    [
      "\nimport numpy as np",
      /^Test, line 2, imports numpy, which is not available. A bot has Python's standard library/,
    ],
    ["def move(): return move()", /^Test, line 1, raised RecursionError: maximum recursion depth/],
    ["name = input()", "Test, line 1, raised EOFError: EOF when reading a line"],
    ["import sys\nsys.exit(3)", "Test, line 2, raised SystemExit: 3"],
    ["import os\nos._exit(0)", "Test ended its interpreter."],
    ["def move():\n  return bytearray(70 * 2**20)", "Test, line 2, ran out of its 64 MB of memory."],
    ["all = []\ndef move():\n  while True: all.append([0] * 99)", /^Test.* ran out of its 64 MB of memory.$/],
    [
      "import functools, sys\nsys.setrecursionlimit(10**8)\n@functools.cache\ndef move(n=0): return move(n + 1)",
      /too deeply|RecursionError/,
    ],
  ])("%j", async (source, message) => {
    expect(await resultOf(python(source))).toEqual(
      typeof message === "string" ? message : expect.stringMatching(message),
    );
  });
});

test.each([
  ["tabs, CRLF and a byte-order mark", "\ufeffdef move():\r\n\tif True:\r\n\t\treturn 4\r\n"],
  ["a __main__ block", 'def move(): return 4\nif __name__ == "__main__":\n  input()'],
  ["50 MB", "held = bytearray(50 * 2**20)\ndef move(): return 4"],
  ["a data class", "from dataclasses import *\n@dataclass\nclass Cell:\n  at: 'int'\ndef move(): return Cell(4).at"],
  ["a module that is not in the image", "import csv, hashlib\ndef move(): return len(next(csv.reader(['a,b,c,d'])))"],
  [
    "the date",
    "import datetime, logging\nlogging.warning('x')\ndef move(): return datetime.datetime.now().year - 2022",
  ],
  ["a deep recursion", "import sys\nsys.setrecursionlimit(10**5)\ndef move(n=50000): return move(n - 1) if n else 4"],
])("a file with %s runs", async (_, source) => {
  expect(await resultOf(python(source))).toBe(4);
});

test.each([
  ["None", { shown: "None" }],
  ["True", { shown: "True" }],
  ["(1, 2)", { shown: "(1, 2)" }],
  ["float('nan')", { shown: "nan" }],
  ["'é'", "é"],
  ["8 / 2", 4],
])("the answer %s", async (answer, expected) => {
  expect(await resultOf(python(`def move(): return ${answer}`))).toEqual(expected);
});

test("an object's fields are attributes and keys, also in a copy", async () => {
  const source = `
import copy
def move(game):
    other = copy.deepcopy(game)
    other.you.body[0].x = 9
    return f"{game.you.body[0].x} {game['you']['body'][0]['x']} {other['you']['body'][0]['x']} {game.you.heading}"`;
  const values = [{ you: { body: [{ x: 3 }], heading: null } }];
  expect(await resultOf(python(source), { values })).toBe("3 3 9 None");
});

test("what is printed comes in lines, also before a fault", async () => {
  const { bots } = await tryBot(
    python("import sys\nprint('a', 1)\nprint('é', file=sys.stderr)\nprint('b', end='')\n1/0"),
  );
  expect(bots.takeLogs()).toEqual(["a 1", "é", "b"]);
});

test("a bot imports the files of its folder, and a fault there names the file", async () => {
  const files = {
    "src/queue.py": "from lib.deep import four",
    "lib/deep.py": "from . import base\nfour = base.two * 2\ndef fail():\n  1/0",
    "lib/base.py": "two = 2",
  };
  const inFolder = (source) => python(source, { folder: { main: "src/main.py", files } });
  expect(await resultOf(inFolder("import queue\ndef move(): return queue.four"))).toBe(4);
  const { fault } = await tryBot(inFolder("from lib.deep import fail as move"));
  expect([fault.message, fault.line]).toEqual([
    "Test, line 4 of lib/deep.py, raised ZeroDivisionError: division by zero",
    undefined,
  ]);
});

test("random, sets, addresses and the clock repeat, and random follows the seed", async () => {
  const source = `
import os, random, time
def move():
    end = time.time() + 0.01
    count = 0
    while time.time() < end: count += 1
    return repr([random.random(), os.urandom(4), set("abcdefgh"), id(object()), count])`;
  const [first, again, other] = await Promise.all([1, 1, 2].map((seed) => resultOf(python(source), { seed })));
  expect([again === first, other === first, first[0]]).toEqual([true, false, "["]);
});

test("nothing that one bot does is there for the next", async () => {
  const source = "import math\ndef move():\n  math.seen = getattr(math, 'seen', 0) + 1\n  return math.seen";
  const { bots, bot } = await tryBot(python(source));
  expect([bot.call(), bots.start("bot:test", "move", 2).call()]).toEqual([2, 1]);
});

describe("the budget", () => {
  const callSteps = 3e6;

  test.each([
    ["a bare except", "def move():\n  while True:\n    try:\n      while True: pass\n    except: pass", 4],
    [
      "an ignored signal",
      "import signal\nsignal.signal(2, signal.SIG_IGN)\ndef move():\n  while True: pass",
      undefined,
    ],
    ["a long sleep", "import time\ndef move(): time.sleep(1e6)", undefined],
    ["a slow pattern", "import re\ndef move(): re.match('(a+)+b', 'a' * 60)", 2],
  ])("ends %s", async (_, source, line) => {
    const { fault, bots } = await tryBot(python(source, { callSteps }));
    expect(fault.message).toMatch(/ran out of its budget/);
    expect([fault.line, fault.isRunaway, bots.budgetUsed()]).toEqual([line, true, 1]);
  });

  test("a bot that was stopped plays on, from its start", async () => {
    const { bot, fault } = await tryBot(
      python("def move(stuck=True):\n  while stuck: pass\n  return 4", { callSteps }),
    );
    expect([fault.isRunaway, bot.call(false)]).toEqual([true, 4]);
  });

  test("remaining() lets a loop stop in time", async () => {
    const { answer, bots } = await tryBot(
      python("def move():\n  while remaining() > 0.25: pass\n  return 4", { callSteps }),
    );
    expect([answer, bots.budgetUsed()]).toEqual([4, expect.closeTo(0.75, 1)]);
  });

  test("is used alike by the same alpha-beta in both languages", async () => {
    const [first, second] = await Promise.all(
      Object.entries(ALPHA_BETA).map(([language, source]) =>
        tryBot({ language, source }, { values: [EMPTY_GRID, "X"] }),
      ),
    );
    expect([first.answer, second.answer]).toEqual([3, 3]);
    expect(Math.abs(Math.log2(first.bots.budgetUsed() / second.bots.budgetUsed()))).toBeLessThan(1);
  });
});
