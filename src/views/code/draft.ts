// The code in the editor: a bot, or a search.
import type * as v from "valibot";
import type { StoreApi } from "zustand/vanilla";
import { ok, type Result } from "../../common/result";
import { makeDocument, parseDocument } from "../../common/stored/document";
import type { BotChoice, BotCode, Language } from "../../games/bot";
import { BOT_FORMAT } from "../../games/botFormat";
import { languageOfFile, nameOfFile } from "../../league/handIns/fileNames";
import { MAX_FILE_BYTES, readTypedFile } from "../../shell/state/files";
import { sameCode } from "../../shell/state/library";
import type { Scope } from "../../shell/state/scope";

export interface DraftState {
  readonly code: BotCode;
  /** None until a starter, or code from a link or a file, is first edited or saved. */
  readonly choice?: BotChoice;
  /** Rises when another bot is opened, as against edited. */
  readonly opened: number;
}

export interface Draft extends StoreApi<DraftState>, Pick<Kinds, "starterFor"> {
  isStarter(): boolean;
  show(code: BotCode, choice?: BotChoice): void;
  /** Shows the bot of a kind that was last open in this tab, or else the newest, or else the starter. */
  showKind(kind: string): void;
  /** The user's choice of another bot or kind, which Back undoes. */
  choose(code: BotCode | string, choice?: BotChoice): void;
  /** Opens the newest bot of this kind in a language, or else its starter. */
  chooseLanguage(language: Language): void;
  edit(change: Partial<BotCode>): BotChoice;
  deleteShown(): void;
  exportShown(): void;
  /** Shows a file's bot, which is neither run nor saved until the user says so. Plain code is of the kind on show. */
  importFile(file: File): Promise<void>;
}

/** The kinds of code that a page edits. */
export interface Kinds {
  readonly firstKind: string;
  /** Of an exported file that the page can open. */
  readonly schema: v.GenericSchema<unknown, BotCode>;
  starterFor(kind: string, language?: Language): BotCode;
  /** Whether saved code may stand in for the starter just now. */
  suits?(code: BotCode): boolean;
}

export function createDraft(scope: Scope, { firstKind, schema, starterFor, suits = () => true }: Kinds): Draft {
  const { drafts, library, notices } = scope.shell;
  const store = scope.store<DraftState>({ code: starterFor(firstKind), opened: 0 });
  const { getState: get, setState: set } = store;
  store.subscribe(({ code, choice = "starter" }) => drafts.setState({ [`bots.${code.kind}`]: choice }));

  // Follow another tab's edit of the bot on show.
  library.subscribe((codes, before) => {
    const { choice, code } = get();
    if (choice && codes[choice] && sameCode(before[choice], code) && !sameCode(codes[choice], code))
      set({ code: codes[choice] });
  });

  function show(code: BotCode, choice?: BotChoice): void {
    if (choice !== get().choice || !sameCode(code, get().code)) set({ code, choice, opened: get().opened + 1 });
  }

  function showKind(kind: string): void {
    const last = drafts.getState()[`bots.${kind}`];
    const saved = Object.entries(library.getState()).filter(([, code]) => code.kind === kind);
    const [choice, code] =
      saved.find(([each]) => each === last) ?? (last === "starter" ? undefined : saved.at(-1)) ?? [];
    show(code ?? starterFor(kind, get().code.language), choice as BotChoice | undefined);
  }

  function choose(code: BotCode | string, choice?: BotChoice): void {
    scope.undoable(() => (typeof code === "string" ? showKind(code) : show(code, choice)));
  }

  function freeName(wanted: string): string {
    const taken = Object.values(library.getState()).map(({ name }) => name);
    let name = wanted;
    for (let number = 2; taken.includes(name); number++) name = `${wanted} ${number}`;
    return name;
  }

  return {
    ...store,
    starterFor,
    isStarter: () => get().code.source === starterFor(get().code.kind, get().code.language).source,
    show,
    showKind,
    choose,
    chooseLanguage(language) {
      const { kind } = get().code;
      const [choice, code] =
        Object.entries(library.getState()).findLast(
          ([, each]) => each.kind === kind && (each.language ?? "javascript") === language && suits(each),
        ) ?? [];
      choose(code ?? starterFor(kind, language), choice as BotChoice | undefined);
    },
    edit: (change) =>
      scope.batch(() => {
        const { code: before, choice } = get();
        const code = { ...before, ...change };
        set({ code });
        const saved = choice
          ? library.update(choice, before, code)
          : library.add({ ...code, name: change.name ?? freeName(code.name) });
        set({ choice: saved, code: library.getState()[saved] });
        return saved;
      }),
    deleteShown() {
      const { code, choice } = get();
      if (!choice) return;
      scope.undoable(() => {
        library.remove(choice);
        showKind(code.kind);
      });
      const topic = `deleted ${choice}`;
      function undo(): void {
        notices.dismiss(topic);
        // Under its old id it is again the opponent of any game that had chosen it.
        choose(code, library.add(code, choice));
      }
      notices.notify({ topic, text: `${code.name} is deleted.`, action: { label: "Undo", run: undo } });
    },
    exportShown() {
      const { code } = get();
      scope.shell.download(
        `${code.name.replace(/[^\p{L}\p{N}]+/gu, "-")}.bot.json`,
        makeDocument(BOT_FORMAT, code),
        "application/json",
      );
    },
    async importFile(file) {
      const text = await readTypedFile(file, MAX_FILE_BYTES);
      const language = languageOfFile(file.name);
      const asPlainCode = (source: string): Result<BotCode> =>
        ok({ kind: get().code.kind, name: nameOfFile(file.name), source, ...(language === "python" && { language }) });
      const asExport = (json: string): Result<BotCode> => parseDocument({ ...BOT_FORMAT, schema }, json);
      const code = text.ok ? (language ? asPlainCode : asExport)(text.value) : text;
      if (!code.ok) return notices.notify({ topic: "file", text: `${file.name} cannot be opened: ${code.error}` });
      notices.dismiss("file");
      choose(code.value, library.find(code.value));
    },
  };
}
