// The bot in the editor. Running it is in trials.ts.
import { create } from "zustand";
import type { BotChoice, BotCode, BotKind } from "../../bots/bot";
import { BOT_FORMAT } from "../../bots/files/bot";
import { makeDocument, parseDocument } from "../../bots/files/document";
import { ok, type Result } from "../../games/result";
import type { LinkedPage } from "../../shell/state/address";
import { download, readFile } from "../../shell/state/files";
import { parseLink } from "../../shell/state/formats/link";
import { BotsLink } from "../../shell/state/formats/links";
import { pack } from "../../shell/state/formats/packed";
import { addBot, deleteBot, findBot, sameCode, updateBot, useLibrary, useUnsaved } from "../../shell/state/library";
import { dismiss, notify } from "../../shell/state/notices";
import { STARTERS } from "./starters";
import { resetTrials, trialTimeline, useTrial } from "./trials";

interface EditorState {
  readonly code: BotCode;
  /** None until a starter, or code from a link or a file, is first edited or saved. */
  readonly choice?: BotChoice;
  /** Rises when another bot is opened, as against edited. */
  readonly opened: number;
}

export const useEditor = create<EditorState>(() => ({ code: STARTERS.tictactoe, opened: 0 }));

const { getState: get, setState: set } = useEditor;

export function showCode(code: BotCode, choice?: BotChoice): void {
  resetTrials();
  set({ code, choice, opened: get().opened + 1 });
}

/** Opens the newest saved bot of a kind, or else its starter. */
export function showKind(kind: BotKind): void {
  const saved = Object.entries(useLibrary.getState()).findLast(([, code]) => code.kind === kind);
  showCode(saved?.[1] ?? STARTERS[kind], saved?.[0] as BotChoice | undefined);
}

export function edit(change: Partial<BotCode>): BotChoice {
  const { code: before, choice } = get();
  const code = { ...before, ...change };
  set({ code });
  const saved = choice
    ? updateBot(choice, before, code)
    : addBot({ ...code, name: change.name ?? freeName(code.name) });
  set({ choice: saved, code: useLibrary.getState()[saved] });
  return saved;
}

function freeName(wanted: string): string {
  const taken = Object.values(useLibrary.getState()).map(({ name }) => name);
  let name = wanted;
  for (let number = 2; taken.includes(name); number++) name = `${wanted} ${number}`;
  return name;
}

export function deleteShown(): void {
  const { code, choice } = get();
  if (!choice) return;
  deleteBot(choice);
  showKind(code.kind);
  const undo = (): void => {
    dismiss("deleted");
    showCode(code, addBot(code));
  };
  notify({ topic: "deleted", text: `${code.name} is deleted.`, action: { label: "Undo", run: undo } });
}

export function exportShown(): void {
  const { code } = get();
  download(
    `${code.name.replace(/[^\p{L}\p{N}]+/gu, "-")}.bot.json`,
    makeDocument(BOT_FORMAT, code),
    "application/json",
  );
}

/** Shows a file's bot, which is neither run nor saved until the user says so. Plain code is of the kind on show. */
export async function importFile(file: File): Promise<void> {
  const text = await readFile(file);
  const asPlainCode = (source: string): Result<BotCode> =>
    ok({ kind: get().code.kind, name: file.name.slice(0, -3), source });
  const code = !text.ok
    ? text
    : file.name.endsWith(".js")
      ? asPlainCode(text.value)
      : parseDocument(BOT_FORMAT, text.value);
  if (!code.ok) {
    notify({ topic: "file", text: `${file.name} cannot be opened: ${code.error}` });
    return;
  }
  dismiss("file");
  showCode(code.value, findBot(code.value));
}

// Follow another tab's edit of the bot on show.
useLibrary.subscribe((library, before) => {
  const { choice, code } = get();
  if (choice && library[choice] && sameCode(before[choice], code) && !sameCode(library[choice], code))
    set({ code: library[choice] });
});

addEventListener("beforeunload", (event) => {
  if (Object.keys(useUnsaved.getState()).length > 0) event.preventDefault();
});

export const botsPage: LinkedPage = {
  route: "bots",
  stores: [useEditor, useTrial],
  open(query) {
    const parsed = parseLink(BotsLink, query);
    if (!parsed.ok) return parsed;
    const { kind, code, ...trial } = parsed.value;
    useTrial.setState(trial);
    if (query === "") showKind(kind);
    else showCode(code ?? STARTERS[kind], code && findBot(code));
    return ok(undefined);
  },
  fields() {
    const { code, choice } = get();
    const { opponent, algorithm, rule, rules, seed } = useTrial.getState();
    const settings = { tictactoe: { opponent }, puzzle: { algorithm, rule }, snake: { rules } }[code.kind];
    return { kind: code.kind, ...settings, seed, code: (choice || code !== STARTERS[code.kind]) && pack(code) };
  },
  scene: () => String(get().opened),
  leave: () => trialTimeline.pause(),
};
