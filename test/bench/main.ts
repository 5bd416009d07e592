// `npm run bench` runs every benchmark, and `npm run bench -- solver page` only those named.
import { availableParallelism, cpus } from "node:os";

const BENCHMARKS = {
  solver: () => import("./solver"),
  search: () => import("./search"),
  reader: () => import("./reader"),
  mazes: () => import("./mazes"),
  hunter: () => import("./hunter"),
  connect4: () => import("./connect4"),
  snake: () => import("./snake"),
  fill: () => import("./fill"),
  tactician: () => import("./tactician"),
  recording: () => import("./recording"),
  league: () => import("./league"),
  python: () => import("./python"),
  marking: () => import("./marking"),
  servers: () => import("./servers"),
  arena: () => import("./arena"),
  long: () => import("./long"),
  lab: () => import("./lab"),
  mazePage: () => import("./mazePage"),
  page: () => import("./page"),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
const unknown = names.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from ${Object.keys(BENCHMARKS).join(", ")}.`);
  process.exit(2);
}
console.log(`Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0].model}`);
for (const name of names) await (await BENCHMARKS[name]()).run();
