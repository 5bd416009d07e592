import { expose } from "comlink";
import { NO_BOTS } from "../games/bot";
import { createRunner } from "./runner";
import { fetchTables } from "./tables";

expose(
  createRunner(
    async () => NO_BOTS,
    (signal) => postMessage(signal),
    fetchTables,
  ),
);
