import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { eventually, run, scratchFolder, serving } from "../command";
import { battlesnake, goUp } from "../league/battlesnake";
import { visit } from "./visitor";

test("files, servers and built-ins play in the arena, which waits for none that is stuck", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "left.js"), 'const turn = () => "left";');
  writeFileSync(join(folder, "down.py"), 'def turn(game): return "down"');
  writeFileSync(join(folder, "stuck.js"), 'function turn() { new Array(4e9).join(""); }');
  writeFileSync(join(folder, "broken.js"), "function turn( {");
  const [up, mute] = [await battlesnake(goUp), await battlesnake(() => {})];
  const entries = [folder, `up=${up.url}`, `mute=${mute.url}`, "Al=greedy"];
  const server = await serving(["--seed", "1", ...entries.flatMap((entry) => ["--snake-bot", entry])]);
  const page = await visit(server.ports.web);
  await eventually(() => {
    const headings = Object.fromEntries(page.world.snakes.map(({ name, heading }) => [name, heading]));
    expect(headings).toEqual({ down: "down", left: "left", up: "up", Al: expect.any(String), stuck: null, mute: null });
    expect(server.printed.stderr).toContain("mute did not answer within 500 ms.");
  });
  expect(server.printed.stderr).toMatch(/broken, line 1, has a syntax error.*\nbroken has left the arena\./);
  expect(page.world.tick).toBeGreaterThan(2 * mute.heard.filter(({ path }) => path === "/move").length);
  expect(up.heard[0]).toMatchObject({ path: "/start", state: { turn: 0, board: { width: 80, height: 24 } } });

  server.child.kill("SIGHUP");
  expect((await server.ended).code).toBe(0);
});

test("the log says each time that a server goes down and comes back", async () => {
  let isUp = false;
  const { url } = await battlesnake((state, response) =>
    isUp ? goUp(state, response) : response.writeHead(503).end(),
  );
  const server = await serving(["--snake-bot", `Al=${url}`]);
  const [down, back] = ["Al answered /move with the status 503.", "Al is back, and answers again."];
  for (const log of [[down], [down, back], [down, back, down]]) {
    await eventually(() => expect(server.printed.stderr.match(/^Al .*/gm)).toEqual(log));
    isUp = !isUp;
  }
});

test.each([
  ["--snake-bot nobody", "nobody: there is no such file"],
  ["--snake-bot astar --only web", "needs the arena"],
  ["--snake-bot astar --bots 64", "holds 64 snakes"],
])("serve %s is refused", async (words, message) => {
  expect(await run(["serve", ...words.split(" ")])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
});
