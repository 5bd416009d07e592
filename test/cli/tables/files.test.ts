import { homedir } from "node:os";
import { expect, onTestFinished, test, vi } from "vitest";
import { cacheFolder } from "../../../src/cli/tables/files";

test.runIf(process.platform === "linux").each([
  ["/var/cache", "/var/cache/plyground"],
  ["cache", `${homedir()}/.cache/plyground`],
])("with XDG_CACHE_HOME=%s the tables are in %s", (home, folder) => {
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv("PLYGROUND_CACHE", "");
  vi.stubEnv("XDG_CACHE_HOME", home);
  expect(cacheFolder()).toBe(folder);
});
