import { cpSync, existsSync, mkdirSync, readdirSync, readlinkSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { COMMAND, dial, eventually, scratchFolder, serving, startNode } from "../command";

/** A copy of the built command beside a small page of the test's own. */
function installed() {
  const folder = scratchFolder();
  cpSync(dirname(COMMAND), join(folder, "cli"), { recursive: true });
  symlinkSync(join(COMMAND, "../../../node_modules"), join(folder, "node_modules"), "junction");
  mkdirSync(join(folder, "web/assets"), { recursive: true });
  const files = {
    "package.json": '{"type":"module"}',
    "web/index.html": "<p>page",
    "web/assets/a.js": "1",
    "web/.hidden": "",
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return { folder, command: join(folder, "cli/plyground.js") };
}

/** Sends the path as it is written, which `fetch` would not. */
async function ask(port, request, header = "Accept: */*") {
  const { socket, closed } = await dial(port);
  socket.write(`${request} HTTP/1.1\r\nHost: here\r\n${header}\r\nConnection: close\r\n\r\n`);
  return closed;
}

test("the page comes with its policy, and only hashed assets are cached", async () => {
  const { ports } = await serving([], installed());
  const page = await fetch(`http://127.0.0.1:${ports.web}/`);
  expect(await page.text()).toBe("<p>page");
  expect(page.headers.get("Content-Security-Policy")).toBe(
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; object-src 'none'",
  );
  expect(page.headers.get("Cache-Control")).toBe("no-cache");
  expect(await ask(ports.web, "GET /assets/a.js")).toContain("max-age=31536000, immutable");
});

test("only the built files are served, and no request ends the server", async () => {
  const copy = installed();
  const { ports } = await serving([], copy);
  for (const path of [
    "/../package.json",
    "/%2e%2e/package.json",
    "/..%5ccli/plyground.js",
    "/.hidden",
    "/%2Ehidden",
    "/%",
    "/%00",
    "/assets/",
  ]) {
    expect(await ask(ports.web, `GET ${path}`)).toMatch(/^HTTP\/1.1 404/);
  }
  expect(await ask(ports.web, "POST /")).toMatch(/^HTTP\/1.1 405/);
  expect(await ask(ports.web, "nonsense")).toMatch(/^HTTP\/1.1 400/);
  rmSync(join(copy.folder, "web/assets/a.js"));
  await ask(ports.web, "GET /assets/a.js");
  expect(await ask(ports.web, "GET /", "Range: bytes=9-1")).toMatch(/^HTTP\/1.1 200/);
});

test("a request that drips for ever is timed out", async () => {
  const { ports } = await serving(["--idle-timeout", "0.3"], installed());
  const { socket, closed } = await dial(ports.web);
  socket.write("GET / HTTP/1.1\r\nSlow: ");
  const drip = setInterval(() => socket.write("x"), 20);
  // On a busy machine a gap between drips may end it first, with no answer.
  expect(await closed.finally(() => clearInterval(drip))).toMatch(/^HTTP\/1.1 408|^$/);
});

test.runIf(existsSync("/proc/self/fd"))("a download that is abandoned closes its file", async () => {
  const copy = installed();
  writeFileSync(join(copy.folder, "web/large"), Buffer.alloc(32_000_000));
  const { ports, child } = await serving([], copy);
  const folder = `/proc/${child.pid}/fd`;
  const isOpen = () => readdirSync(folder).some((name) => readlinkSync(join(folder, name)).endsWith("web/large"));
  const { socket } = await dial(ports.web);
  socket.pause().write("GET /large HTTP/1.1\r\nHost: here\r\n\r\n");
  await eventually(() => expect(isOpen()).toBe(true));
  socket.resetAndDestroy();
  await eventually(() => expect(isOpen()).toBe(false));
});

test.runIf(existsSync("/proc/self/fd"))("requests sent ahead and then abandoned leave no file open", async () => {
  const copy = installed();
  writeFileSync(join(copy.folder, "web/large"), Buffer.alloc(8_000_000));
  const { ports, child } = await serving([], copy);
  const folder = `/proc/${child.pid}/fd`;
  const open = () => readdirSync(folder).filter((name) => readlinkSync(join(folder, name)).endsWith("web/large"));
  const { socket } = await dial(ports.web);
  socket.pause().write("GET /large HTTP/1.1\r\nHost: here\r\n\r\n".repeat(300));
  await eventually(() => expect(open()).toHaveLength(1));
  socket.resetAndDestroy();
  await eventually(() => expect(open()).toEqual([]));
});

test("requests sent ahead are all answered", async () => {
  const { ports } = await serving([], installed());
  const { socket, heard } = await dial(ports.web);
  socket.write("GET / HTTP/1.1\r\nHost: here\r\n\r\nGET /none HTTP/1.1\r\nHost: here\r\n\r\n".repeat(150));
  await eventually(() =>
    expect(
      heard()
        .match(/<p>page|Not found/g)
        .join(),
    ).toBe(Array(150).fill("<p>page,Not found").join()),
  );
});

test("a page that is rebuilt under the server is served as it now is", async () => {
  const copy = installed();
  const { ports } = await serving([], copy);
  writeFileSync(join(copy.folder, "web/index.html"), "<p>a longer page");
  writeFileSync(join(copy.folder, "web/assets/b.js"), "2");
  const text = async (path) => (await fetch(`http://127.0.0.1:${ports.web}/${path}`)).text();
  expect([await text(""), await text("assets/b.js")]).toEqual(["<p>a longer page", "2"]);
});

test("the built script is sent compressed to a client that takes it", async () => {
  const { ports } = await serving(["--only", "web"]);
  const get = (path, encoding) =>
    fetch(`http://127.0.0.1:${ports.web}/${path}`, { headers: { "Accept-Encoding": encoding } });
  const [script] = /assets\/[^"]+\.js/.exec(await (await get("", "identity")).text());
  const [plain, packed] = [await get(script, "identity"), await get(script, "gzip")];
  expect(packed.headers.get("Content-Type")).toBe("text/javascript");
  expect(packed.headers.get("Content-Length") / plain.headers.get("Content-Length")).toBeLessThan(0.5);
  expect(await packed.text()).toBe(await plain.text());
});

test("a page that is not built is reported, with the command that builds it", async () => {
  const { folder, command } = installed();
  rmSync(join(folder, "web"), { recursive: true });
  const { ended } = startNode([command, "serve", "--only", "web", "--port", "0"]);
  expect(await ended).toEqual({ code: 1, stdout: "", stderr: "The page is not built. Run: npm run build\n" });
});
