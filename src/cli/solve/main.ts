// `solve` alone, for the one file that bin.cjs loads in either thread.
import { parentPort } from "node:worker_threads";
import { run } from "../program";
import { addSolve } from "./command";
import { help } from "./helper";

if (parentPort) help(parentPort);
else run([addSolve]);
