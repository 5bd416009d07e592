import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { attempt } from "./steps.js";

// The headless shell comes first: it builds no window around each test's page, and so opens them much sooner.
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

/**
 * @param {string} name
 * @returns {string[]}
 */
function onPath(name) {
  return (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name));
}

/** @returns {Promise<string | undefined>} the Chrome or Chromium named by `CHROME_PATH`, or one on this machine. */
export async function findBrowser() {
  const named = process.env.CHROME_PATH;
  if (named && !existsSync(named)) throw new Error(`CHROME_PATH names ${named}, which does not exist.`);
  const { chromium } = await import("@playwright/test");
  return named || [...NAMES.flatMap(onPath), ...USUAL_PLACES, chromium.executablePath()].find(existsSync);
}

/** @returns {string | undefined} */
export function findFirefox() {
  const places = [
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    "C:\\Program Files\\Mozilla Firefox\\firefox.exe",
  ];
  return [...["firefox", "firefox-esr"].flatMap(onPath), ...places].find(existsSync);
}

/** @returns {Promise<string | undefined>} */
export async function installBrowser() {
  console.error("No Chrome or Chromium was found, so one is being installed for the browser tests.");
  if (process.getuid?.() === 0 && onPath("apt-get").some(existsSync)) {
    const install = "apt-get install -y -qq";
    attempt(`apt-get update -qq && (${install} chromium-headless-shell || ${install} chromium)`, {
      DEBIAN_FRONTEND: "noninteractive",
    });
  } else {
    attempt("npx playwright install chromium");
  }
  return await findBrowser();
}
