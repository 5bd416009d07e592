import { interpreters } from "../../src/cli/interpreters";
import { markTask } from "../../src/marking/mark";
import { createSandbox } from "../../src/sandbox/sandbox";

export async function studentOf({ source, language }, seed = 1) {
  const choice = "bot:test";
  const bots = await createSandbox({ [choice]: { name: "Test", source, language } }, { pulse() {}, interpreters });
  return { bots, choice, seed };
}

/** Nothing, if it passes. */
export async function failureOf(solution, seed = 1) {
  const marking = markTask(await studentOf(solution, seed), solution.task);
  for (;;) {
    const { done, value } = await marking.next();
    if (done) return value.failure;
  }
}
