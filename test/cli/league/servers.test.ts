import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { freePort, jsonLines, run } from "../command";
import { battlesnake, goUp } from "./battlesnake";

async function rowsOf(...words) {
  const { code, stdout } = await run(["league", "snake", "--json", ...words]);
  expect(code).toBe(0);
  return Object.fromEntries(jsonLines(stdout).map((row) => [row.name, row]));
}

test("a server gets Battlesnake's requests, in which y grows upwards and a body is three long", async () => {
  const { url, heard } = await battlesnake(goUp);
  const rows = await rowsOf(`${url}/my/snake/`, "--games", "1", "--ticks", "2", "--timeout", "5000");
  const name = new URL(url).host;
  expect(rows[name].fault).toBeNull();
  expect(heard.map(({ path }) => path.replace("/my/snake", ""))).toEqual(["/", "/start", "/move", "/move", "/end"]);
  const [first, second] = [heard[2].state, heard[3].state];
  const { head } = first.you;
  expect(heard[2].type).toBe("application/json");
  expect(first).toMatchObject({
    game: { id: second.game.id, ruleset: { name: "wrapped" }, timeout: 5000 },
    turn: 0,
    board: { width: 32, height: 20, hazards: [], snakes: [first.you] },
    you: { id: "0", name, health: 100, body: [head, head, head], length: 3, latency: "0" },
  });
  expect(second.you.head).toEqual({ x: head.x, y: (head.y + 1) % 20 });
});

test("one that is down, late, too long, redirected or nonsense costs only itself", async () => {
  const elsewhere = await battlesnake(goUp);
  const answers = {
    good: goUp,
    long: (_, response) => response.end(`{"move":"up","shout":"${"a".repeat(70_000)}"}`),
    moved: (_, response) => response.writeHead(307, { Location: `${elsewhere.url}/move` }).end(),
    broken: (_, response) => response.writeHead(500).end(),
    cut: (_, response) => response.writeHead(200, { "Content-Length": 99 }).write("{", () => response.destroy()),
    html: (_, response) => response.end("<p>\x1b[2J"),
    north: (_, response) => response.end('{"move":"north"}'),
    late: (state, response) => state.turn !== 1 && goUp(state, response),
  };
  const entries = [`down=http://127.0.0.1:${await freePort()}`];
  for (const [name, answer] of Object.entries(answers)) entries.push(`${name}=${(await battlesnake(answer)).url}`);
  const rows = await rowsOf(...entries, "--games", "1", "--ticks", "12", "--size", "90x90", "--timeout", "1500");
  expect(Object.fromEntries(Object.values(rows).map(({ name, fault, deaths }) => [name, [deaths, fault]]))).toEqual({
    good: [0, null],
    late: [0, "late did not answer within 1500 ms."],
    down: [1, "down could not be reached: the connection was refused."],
    long: [1, "long answered with more than 64 KiB."],
    moved: [1, "moved answered /move with a redirect, which is not followed."],
    broken: [1, "broken answered /move with the status 500."],
    cut: [1, "cut hung up in the middle of its answer."],
    html: [1, 'html answered "<p>[2J", which is not JSON.'],
    north: [1, 'north answered "{"move":"north"}", which has no "move" of up, down, left or right.'],
  });
  expect(elsewhere.heard).toEqual([]);
});

test("one that never answers is given up after three games of ten ticks", async () => {
  const { url, heard } = await battlesnake(() => {});
  const rows = await rowsOf(`mute=${url}`, "--rules", "solo", "--timeout", "20");
  expect(rows.mute).toMatchObject({ wins: 0, deaths: 20 });
  expect(heard.filter(({ path }) => path === "/move").length).toBeLessThanOrEqual(30);
});

const hasPython = spawnSync("python3", ["--version"]).status === 0;

test.skipIf(!hasPython && !process.env.CI)("the manual's Python starter outgrows random", async () => {
  const [, code] = /```python\n(.*?)```/s.exec(readFileSync("docs/contest.md", "utf8"));
  const python = spawn("python3", ["-c", code, "0"]);
  onTestFinished(() => void python.kill());
  const [line] = await once(createInterface(python.stdout), "line");
  const entry = `python=http://127.0.0.1:${/\d+/.exec(line)}`;
  for (const rules of ["battle", "solo"]) {
    const rows = await rowsOf(entry, "random", "--rules", rules, "--games", "2", "--ticks", "100", "--timeout", "9000");
    expect(rows.python.fault).toBeNull();
    expect(rows.python.meanLength).toBeGreaterThan(rows.random.meanLength + 3);
  }
});
