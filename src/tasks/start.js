import { pathToFileURL } from "node:url";
import { buildIfStale, installIfStale } from "./steps.js";

installIfStale();
buildIfStale();
// In this process, so that Ctrl-C and SIGTERM reach the server itself.
process.argv.splice(2, 0, "serve");
await import(pathToFileURL("dist/cli/plyground.js").href);
