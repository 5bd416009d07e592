// `maze` alone, for the one file that bin.cjs loads in every thread.
import { parentPort, workerData } from "node:worker_threads";
import { run } from "../program";
import { answersTo } from "./answers";
import { addMaze } from "./command";

if (parentPort) for (const answers of answersTo(workerData)) parentPort.postMessage(answers);
else run([addMaze]);
