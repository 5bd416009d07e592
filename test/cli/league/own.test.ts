import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { jsonLines, run, scratchFolder } from "../command";

const RULES = "docs/examples/isolation.py";

test("a class plays by a rules file, which is no entrant, and the record names its moves", async () => {
  const folder = scratchFolder();
  copyFileSync(RULES, join(folder, "isolation.py"));
  writeFileSync(join(folder, "ada.py"), "def move(game, state): return game.moves(state)[0]");
  const record = join(scratchFolder(), "games.jsonl");
  const words = ["league", RULES, folder, "random", "--games", "2", "--opening", "0", "--json", "--record", record];
  const { code, stdout } = await run(words);
  expect([
    code,
    ...jsonLines(stdout)
      .map(({ name }) => name)
      .sort(),
  ]).toEqual([0, "ada", "random"]);
  // Of a knight's jumps from b2, the file lists the one to c4 first.
  expect(jsonLines(readFileSync(record, "utf8")).find(({ first }) => first === "ada").moves[0]).toBe("c4");
  const again = await run(words);
  expect([again.stdout, again.stderr]).toEqual([stdout, expect.stringContaining("1 earlier result")]);
});

test("a fault in the rules ends the command before any game, with its line", async () => {
  const rules = join(scratchFolder(), "isolation.py");
  writeFileSync(rules, readFileSync(RULES, "utf8").replace("return (*state, move)", "return (*state, mvoe)"));
  const { code, stdout, stderr } = await run(["league", rules, "random", "tactics"]);
  expect([code, stdout]).toEqual([2, ""]);
  expect(stderr).toContain("isolation.py, line 29, raised NameError");
});
