import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";

function runTogether(...programs) {
  const commands = programs.map((program) => `node -e "${program}"`);
  const script = `(await import("./src/tasks/steps.js")).runTogether(${JSON.stringify(commands)})`;
  return spawnSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8" });
}

test("a failure's output comes whole and last, though another command ends after it", () => {
  const { status, stderr } = runTogether(
    "console.log('x'.repeat(500000)); process.exitCode = 1",
    "setTimeout(console.log, 300, 'fine')",
  );
  const [, first, second, last] = stderr.split("\n");
  expect([status, first.slice(0, 10), second.length]).toEqual([1, "fine", 500_000]);
  expect(last).toMatch(/^Failed: .*exitCode = 1"$/);
});

test("commands that all succeed give their output and no failure", () => {
  const { status, stderr } = runTogether("console.log('one')", "console.error('two')");
  expect([status, ...stderr.trim().split("\n").slice(1).sort()]).toEqual([0, "one", "two"]);
});
