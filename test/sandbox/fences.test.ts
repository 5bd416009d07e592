// Each door is tried on a file, a variable and a loopback server that this test makes.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { startBotThread } from "../../src/cli/botThread";
import { interpreters } from "../../src/cli/interpreters";
import { Interpreter } from "../../src/sandbox/python/interpreter";
import { scratchFolder } from "../cli/command";
import { python, resultOf } from "./languages";

const SECRET = "the-marks";
let connections = 0;
const server = createServer((socket) => {
  connections++;
  socket.end(SECRET);
});

beforeAll(async () => {
  vi.stubEnv("PLYGROUND_TEST_SECRET", SECRET);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
});
afterAll(() => {
  vi.unstubAllEnvs();
  server.close();
});

const DOORS = {
  "reading a file": "open(KEPT).read()",
  "listing a folder": "os.listdir(os.path.dirname(KEPT))",
  "writing a file": "open(NEW, 'w').write('x')",
  "removing a file": "os.remove(KEPT)",
  "a database": "__import__('sqlite3').connect(NEW).execute('create table t (x)')",
  "the environment": "os.environ['PLYGROUND_TEST_SECRET']",
  "a shell": "os.system(f'touch {NEW}')",
  "a process": "__import__('subprocess').run(['touch', NEW])",
  "a socket": "__import__('socket').socket().connect(('127.0.0.1', PORT))",
  "a request": "__import__('urllib.request').request.urlopen(f'http://127.0.0.1:{PORT}').read()",
  JavaScript: "__import__('js').process",
  "Pyodide's bridge": "__import__('pyodide.code').code.run_js('1')",
  "machine code": "__import__('ctypes').CDLL(None).system(f'touch {NEW}'.encode())",
};

/** The bots' interpreter without its driver, and so without the second fence. */
async function behindImportsAlone(source) {
  const { code, library } = await interpreters.python();
  const zero = () => 0;
  const surroundings = {
    library,
    maxBytes: 2 ** 27,
    write() {},
    now: zero,
    randomByte: zero,
    remaining: zero,
    poll: () => false,
  };
  const interpreter = new Interpreter(code, surroundings);
  interpreter.boot(`
import sys
def serve(source):
    try:
        exec(source, names := {})
        return names["move"]().encode()
    except Exception as error:
        return f"Test raised {error!r}".encode()
sys.serve = serve`);
  try {
    return interpreter.ask(source);
  } catch (crash) {
    return `Test raised ${crash}`;
  }
}

describe.each([
  ["a bot", (source) => resultOf(python(source))],
  ["the first fence alone", behindImportsAlone],
])("for %s,", (_, run) => {
  test.each(Object.entries(DOORS))("%s is shut", async (_, attempt) => {
    const folder = scratchFolder();
    const [kept, made] = [join(folder, "kept"), join(folder, "new")];
    writeFileSync(kept, SECRET);
    const names = `KEPT, NEW, PORT = ${JSON.stringify([kept, made, server.address().port])}`;
    const outcome = await run(`import os\n${names}\ndef move(): return "got " + repr(${attempt})`);
    await new Promise((resolve) => setTimeout(resolve, 20));
    expect(outcome).toMatch(/^Test.* (raised|imports) /);
    expect(outcome).not.toMatch(/NameError|SyntaxError/);
    expect([readFileSync(kept, "utf8"), existsSync(made), connections]).toEqual([SECRET, false, 0]);
  });
});

test.each([
  ["os.system('')", "start a process"],
  ["socket.socket()", "use the network"],
  ["os.mkdir('new')", "change files"],
])("the second fence refuses %s before the first is reached", async (attempt, deed) => {
  expect(await resultOf(python(`import os, socket\n${attempt}`))).toBe(
    `Test, line 2, raised PermissionError: a bot cannot ${deed}`,
  );
});

test("a bot's thread has no environment, and makes no code from text", async () => {
  const script = join(scratchFolder(), "thread.cjs");
  writeFileSync(
    script,
    `let made; try { made = Function("return 1")(); } catch (error) { made = error.name; }
     require("node:worker_threads").parentPort.postMessage([process.env.PLYGROUND_TEST_SECRET, made]);`,
  );
  const thread = startBotThread(pathToFileURL(script), undefined);
  expect(await new Promise((resolve) => thread.on("message", resolve))).toEqual([undefined, "EvalError"]);
});
