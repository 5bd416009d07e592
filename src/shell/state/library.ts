// The user's saved bots. Each has a storage key of its own, so that two tabs never write over each other's bots.
import { create } from "zustand";
import { type BotChoice, type BotCode, isBotChoice } from "../../bots/bot";
import { BOT_FORMAT } from "../../bots/files/bot";
import { dismiss, notify } from "./notices";
import { load, remove, save, storedKeys } from "./storage";

const PREFIX = "plyground.";

export type Library = Readonly<Record<BotChoice, BotCode>>;

/** Bots that storage would not take. They stay here until the tab closes. */
export const useUnsaved = create<Library>(() => ({}));

function readLibrary(): Library {
  const stored = storedKeys(`${PREFIX}bot:`)
    .sort()
    .map((key) => [key.slice(PREFIX.length), load(key, BOT_FORMAT)]);
  return { ...Object.fromEntries(stored.filter(([, code]) => code)), ...useUnsaved.getState() };
}

export const useLibrary = create<Library>(readLibrary);

addEventListener("storage", () => useLibrary.setState(readLibrary(), true));

export function sameCode(a: BotCode | undefined, b: BotCode | undefined): boolean {
  return a?.kind === b?.kind && a?.name === b?.name && a?.source === b?.source;
}

export function findBot(code: BotCode): BotChoice | undefined {
  const library = useLibrary.getState();
  return (Object.keys(library) as BotChoice[]).find((choice) => sameCode(library[choice], code));
}

/** Saves under a new id, so that nothing is replaced. Ids sort by age. */
export function addBot(code: BotCode): BotChoice {
  const choice: BotChoice = `bot:${Date.now().toString(36)}${Math.random().toString(36).slice(2, 8)}`;
  write(choice, code);
  return choice;
}

/** Saves an edit of `before`. If another tab has changed the bot meanwhile, the edit becomes a bot of its own. */
export function updateBot(choice: BotChoice, before: BotCode, code: BotCode): BotChoice {
  const current = useUnsaved.getState()[choice] ?? load(PREFIX + choice, BOT_FORMAT);
  if (sameCode(current, before)) {
    write(choice, code);
    return choice;
  }
  notify({
    topic: "conflict",
    text: `Another tab changed or deleted ${before.name}, so your edit is saved as a separate bot.`,
  });
  return addBot(code);
}

export function deleteBot(choice: BotChoice): void {
  remove(PREFIX + choice);
  useUnsaved.setState(({ [choice]: _, ...rest }) => rest, true);
  useLibrary.setState(readLibrary(), true);
}

function write(choice: BotChoice, code: BotCode): void {
  const saved = save(PREFIX + choice, BOT_FORMAT, code);
  useUnsaved.setState(({ [choice]: _, ...rest }) => (saved.ok ? rest : { ...rest, [choice]: code }), true);
  useLibrary.setState({ [choice]: code });
  if (saved.ok) dismiss("storage");
  else
    notify({
      topic: "storage",
      text: `${code.name} is not saved: ${saved.error}. The text stays in this tab; export it to keep it.`,
    });
}

/** What to call a built-in choice or a user's bot. */
export function nameOf(choice: string): string {
  return isBotChoice(choice) ? useLibrary.getState()[choice]?.name || "Unnamed bot" : choice;
}
