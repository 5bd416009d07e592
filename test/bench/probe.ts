/** Linux counts the parent's size in `maxRSS`, which would hide a smaller child's, so its own figure is read there. */
const PRELUDE = `
  import { existsSync, readFileSync } from "node:fs";
  const peakKiB = () =>
    existsSync("/proc/self/status")
      ? Number(/VmHWM:\\s*(\\d+)/.exec(readFileSync("/proc/self/status", "utf8"))[1])
      : process.resourceUsage().maxRSS;
`;

/** A module for Node's `--import`, whose code may call `peakKiB()` for the process's peak resident size. */
export function probe(code) {
  return `data:text/javascript,${encodeURIComponent(PRELUDE + code)}`;
}
