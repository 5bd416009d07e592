import { expose } from "comlink";
import type { Bots } from "../bots/bot";
import { createRunner } from "./runner";

const NO_BOTS: Bots = {
  start() {
    throw new Error("a user's bot runs only in the sandbox");
  },
  takeLogs: () => [],
};

expose(
  createRunner(
    async () => NO_BOTS,
    (signal) => postMessage(signal),
  ),
);
