// The user's saved bots. Each has a storage key of its own, so that two tabs never write over each other's bots.
import { createStore, type StoreApi } from "zustand/vanilla";
import { type BotChoice, type BotCode, isBotChoice } from "../../games/bot";
import { BOT_FORMAT } from "../../games/botFormat";
import type { Notices } from "./notices";
import type { Platform } from "./platform";
import type { Storage } from "./storage";

const PREFIX = "plyground.";

export type Codes = Readonly<Record<BotChoice, BotCode>>;

export interface Library extends StoreApi<Codes> {
  /** Bots that storage would not take. They stay here until the tab closes. */
  readonly unsaved: StoreApi<Codes>;
  find(code: BotCode): BotChoice | undefined;
  /** Saves under a new id, so that nothing is replaced, or under the id that a deleted bot had. */
  add(code: BotCode, choice?: BotChoice): BotChoice;
  /** Saves an edit of `before`. If another tab has changed the bot meanwhile, the edit becomes a bot of its own. */
  update(choice: BotChoice, before: BotCode, code: BotCode): BotChoice;
  remove(choice: BotChoice): void;
}

export function sameCode(a: BotCode | undefined, b: BotCode | undefined): boolean {
  return a?.kind === b?.kind && a?.name === b?.name && a?.source === b?.source && a?.language === b?.language;
}

/** What to call a built-in choice or a user's bot. */
export function nameOf(codes: Codes, choice: string): string {
  if (!isBotChoice(choice)) return choice;
  return choice in codes ? codes[choice].name || "Unnamed bot" : "A deleted bot";
}

export function createLibrary({ freshId }: Platform, storage: Storage, { notify, dismiss }: Notices): Library {
  const unsaved = createStore<Codes>(() => ({}));
  const store = createStore<Codes>(read);
  const refresh = (): void => store.setState(read(), true);
  storage.onChange(refresh);

  function read(): Codes {
    const stored = storage
      .keys(`${PREFIX}bot:`)
      .sort()
      .map((key) => [key.slice(PREFIX.length), storage.load(key, BOT_FORMAT)]);
    return { ...Object.fromEntries(stored.filter(([, code]) => code)), ...unsaved.getState() };
  }

  function add(code: BotCode, choice: BotChoice = `bot:${freshId()}`): BotChoice {
    const saved = storage.save(PREFIX + choice, BOT_FORMAT, code);
    unsaved.setState(({ [choice]: _, ...rest }) => (saved.ok ? rest : { ...rest, [choice]: code }), true);
    store.setState({ [choice]: code });
    if (saved.ok) dismiss("storage");
    else
      notify({
        topic: "storage",
        text: `${code.name} is not saved: ${saved.error}. The text stays in this tab; export it to keep it.`,
      });
    return choice;
  }

  return {
    ...store,
    unsaved,
    add,
    find: (code) =>
      (Object.keys(store.getState()) as BotChoice[]).find((each) => sameCode(store.getState()[each], code)),
    update(choice, before, code) {
      if (sameCode(unsaved.getState()[choice] ?? storage.load(PREFIX + choice, BOT_FORMAT), before))
        return add(code, choice);
      notify({
        topic: "conflict",
        text: `Another tab changed or deleted ${before.name}, so your edit is saved as a separate bot.`,
      });
      return add(code);
    },
    remove(choice) {
      storage.remove(PREFIX + choice);
      unsaved.setState(({ [choice]: _, ...rest }) => rest, true);
      refresh();
    },
  };
}
