import { expose } from "comlink";
import { type Bots, callStepsIn } from "../games/bot";
import { gameNamed } from "../games/table";
import { SEARCH_KIND } from "../marking/tasks";
import { createSandbox } from "../sandbox/sandbox";
import { interpreters } from "./interpreters";
import type { Signal } from "./protocol";
import { createRunner } from "./runner";

const post = (signal: Signal): void => postMessage(signal);

// The page gives a worker only one set of bots, so a game that asks move by move meets the same running bots.
let sandbox: Bots | undefined;

expose(
  createRunner(async ({ bots }) => {
    const budgeted = Object.entries(bots).map(([choice, code]) => [
      choice,
      { ...code, callSteps: callStepsIn(code.kind === SEARCH_KIND ? {} : gameNamed(code.kind)) },
    ]);
    sandbox ??= await createSandbox(Object.fromEntries(budgeted), {
      pulse: () => post({ signal: "pulse" }),
      interpreters,
    });
    // The page's watchdog rests between requests, and a pulse wakes it.
    post({ signal: "pulse" });
    return sandbox;
  }, post),
);
