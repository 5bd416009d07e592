import { interpreters } from "../../src/cli/interpreters";
import { createSandbox } from "../../src/sandbox/sandbox";

const BOT = "bot:test";

/** Starts a bot and calls `move` once. */
export async function tryBot(code, { values = [], seed = 1, glue = undefined } = {}) {
  const bots = await createSandbox({ [BOT]: { name: "Test", ...code } }, { pulse() {}, interpreters });
  const tried = { bots, bot: undefined, answer: undefined, fault: undefined };
  try {
    tried.bot = bots.start(BOT, "move", seed, 0, glue);
    tried.answer = tried.bot.call(...values);
  } catch (error) {
    tried.fault = error;
  }
  return tried;
}

export const python = (source, more = {}) => ({ language: "python", source, ...more });

export const resultOf = async (...given) => {
  const { answer, fault } = await tryBot(...given);
  return fault ? fault.message : answer;
};
