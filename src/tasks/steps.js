// What `npm start` and `npm test` share. These files run before anything is installed, so they are plain JavaScript
// that imports only Node; their types are in comments, and are checked like the rest.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";

/**
 * @param {string} command
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {boolean} whether it succeeded. Its output goes to standard error, which keeps `npm start -- --json` clean.
 */
export function attempt(command, env) {
  return spawnSync(command, { shell: true, stdio: ["ignore", 2, 2], env: { ...process.env, ...env } }).status === 0;
}

/**
 * @param {string} command
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {void}
 */
export function run(command, env) {
  if (attempt(command, env)) return;
  console.error(`Failed: ${command}`);
  process.exit(1);
}

/**
 * Runs commands side by side, and exits if any has failed. Each one's output is shown whole, and that of a failure
 * comes last, where it is looked for.
 * @param {string[]} commands
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {Promise<void>}
 */
export async function runTogether(commands, env) {
  console.error(`Running ${commands.join(", and ")}`);
  const failures = commands.map(async (command) => {
    const child = spawn(`${command} 2>&1`, {
      shell: true,
      stdio: ["ignore", "pipe", 2],
      env: { ...process.env, ...env },
    });
    const [output, [code]] = await Promise.all([child.stdout?.toArray(), once(child, "close")]);
    const printed = Buffer.concat(output ?? []);
    if (code !== 0) return [{ command, printed }];
    process.stderr.write(printed);
    return [];
  });
  const failed = (await Promise.all(failures)).flat();
  if (failed.length === 0) return;
  for (const { printed } of failed) process.stderr.write(printed);
  const names = failed.map(({ command }) => command).join(", and ");
  // A pipe may still hold back some of that, which exiting at once would lose.
  await new Promise((written) => process.stderr.write(`Failed: ${names}\n`, written));
  process.exit(1);
}

/**
 * @param {string} path
 * @returns {number} when it, or anything in it, last changed; 0 if it is missing.
 */
function changedAt(path) {
  if (!existsSync(path)) return 0;
  const stats = statSync(path);
  const inside = stats.isDirectory() ? readdirSync(path).map((name) => changedAt(join(path, name))) : [];
  return Math.max(stats.mtimeMs, ...inside);
}

/** @returns {void} */
export function installIfStale() {
  if (changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json"))
    run("npm ci --include=dev --ignore-scripts");
}

/** @returns {void} */
export function buildIfStale() {
  const sources = ["src", "public", "index.html", "vite.config.ts", "package.json", "package-lock.json"];
  const builtAt = Math.min(changedAt("dist/web/index.html"), changedAt("dist/cli/bin.cjs"));
  if (builtAt < Math.max(...sources.map(changedAt))) run("npm run --silent build");
}
