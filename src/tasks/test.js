import { findBrowser, installBrowser } from "./browser.js";
import { installIfStale, run } from "./steps.js";

installIfStale();
run("npm run --silent build");
run("npm run --silent lint");
run("npm run --silent types");
run("npx vitest run");

const browser = (await findBrowser()) ?? (await installBrowser());
if (browser) {
  run("npx playwright test", { CHROME_PATH: browser });
} else {
  console.error("The browser tests were skipped. Install Chrome or Chromium, or set CHROME_PATH to one.");
  if (process.env.CI) process.exitCode = 1;
}
