import { expose } from "comlink";
import { NO_BOTS } from "../bots/bot";
import { createRunner } from "./runner";

expose(
  createRunner(
    async () => NO_BOTS,
    (signal) => postMessage(signal),
  ),
);
