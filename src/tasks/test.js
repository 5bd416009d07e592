import { findBrowser, installBrowser } from "./browser.js";
import { installIfStale, run, runTogether } from "./steps.js";

installIfStale();
run("npm run --silent generate");
await runTogether(["npm run --silent build", "npm run --silent lint", "npm run --silent types"]);

const browser = (await findBrowser()) ?? (await installBrowser());
if (browser) {
  await runTogether(["npx vitest run", "npx playwright test"], { CHROME_PATH: browser });
} else {
  run("npx vitest run");
  console.error("The browser tests were skipped. Install Chrome or Chromium, or set CHROME_PATH to one.");
  if (process.env.CI) process.exitCode = 1;
}
