// The thread of one user's bot in the arena.
import { parentPort, workerData } from "node:worker_threads";
import { planFor } from "../../../games/snake/bots";
import { castSnake } from "../../../games/snake/cast";
import type { SnakeBot } from "../../../games/snake/roster";
import type { Snake, World } from "../../../games/snake/world";
import { Contestant, OWN_BOT } from "../../../league/participant";
import { createSandbox } from "../../../sandbox/sandbox";
import { interpreters } from "../../interpreters";
import type { PilotData, PilotMessage } from "./codePilot";

const { entrant, seed }: PilotData = workerData;
const post = (message: PilotMessage): void => parentPort?.postMessage(message);
const pulse = (): void => post("pulse");
const seat = new Contestant(
  entrant,
  undefined,
  await createSandbox({ [OWN_BOT]: entrant }, { pulse, interpreters }),
  pulse,
);
let bot: SnakeBot | undefined;

parentPort?.on("message", ({ world, snake }: { world: World; snake: Snake }) => {
  bot ??= seat.attempt(() => castSnake(OWN_BOT, seat.bots, seed, 0));
  const turn = seat.attempt(() => bot && planFor(bot, world, snake, [seed]).turn);
  post(turn ? { turn } : { fault: seat.conduct.fault, isFinal: !bot || seat.isOut });
});
