// The text of a graph or a tree, and the last reading of it that was good.
import type { StoreApi } from "zustand/vanilla";
import { fail, ok, type Result } from "../../common/result";
import { pack } from "../../common/stored/packed";
import type { Difficulty } from "../../games/graphs/practice/random";
import type { Read, Warning } from "../../games/graphs/reader/fault";
import type { Fields } from "../../shell/state/formats/link";
import type { Scope } from "../../shell/state/scope";
import type { Places } from "../../workers/jobs/placement";
import { type GraphsLinkFields, PAGE_LIMITS } from "./link";

const MAX_UNDONE = 100;
/** Deleting more than this at once is replacing, and Back undoes it even after a reload. */
const MOST_TYPED_AWAY = 20;
/** Keys that come closer together than this are undone as one. */
const PAUSE_MS = 1000;

export type Origin = { readonly example: string } | { readonly random: Difficulty; readonly seed: number };

export type AnyReading = { readonly summary: string; readonly warnings: readonly Warning[] };

export interface SourceState<Reading> {
  readonly text: string;
  /** While the text is as that gave it. */
  readonly origin?: Origin;
  readonly good: { readonly text: string; readonly reading: Reading };
  readonly fault?: { readonly error: string; readonly line?: number };
  /** Where the user has put nodes. */
  readonly pinned: Places;
  /** Rises when another text is opened, as against edited. */
  readonly opened: number;
}

export interface Source<Reading> extends StoreApi<SourceState<Reading>> {
  readonly undone: StoreApi<readonly SourceState<Reading>[]>;
  /** What a link holds, which is not yet on show. */
  parse(
    link: Pick<GraphsLinkFields, "text" | "drawn" | "example" | "random" | "seed" | "at">,
  ): Result<SourceState<Reading>>;
  show(state: SourceState<Reading>): void;
  type(text: string): void;
  /** Whether the last change was typed. */
  isTyped(): boolean;
  /** A change that was not typed. Back and Undo both take it back. */
  rewrite(change: { text?: string; pinned?: Places }): void;
  /** A rewrite that starts from the drawing. While the text has a fault it does nothing, as it would replace what was typed. */
  redraw(change: { text?: string; pinned?: Places }): void;
  undo(): void;
  fields(): Fields;
}

interface Notation<Reading> {
  read(text: string): Read<Reading>;
  readonly examples: Readonly<Record<string, { readonly text: string }>>;
  random(seed: number, difficulty: Difficulty): string;
  /** Whether the user's places still suit a text that has been typed over. */
  isAkin?(before: Reading, after: Reading): boolean;
}

export function isBlank(text: string): boolean {
  return text.trim() === "";
}

/** Whether the drawing is of the text, and so may be searched. */
export function isSearchable({ text, fault }: SourceState<unknown>): boolean {
  return !fault && !isBlank(text);
}

export function tooLarge(what: string, most: number): Read<never> {
  return fail(`the page draws up to ${most.toLocaleString("en")} ${what}. The command "plyground search" takes more.`);
}

export function createSource<Reading>(scope: Scope, notation: Notation<Reading>): Source<Reading> {
  type State = SourceState<Reading>;
  const { clock, notices } = scope.shell;
  const [firstExample] = Object.keys(notation.examples);
  const store = scope.store((parse({}) as { value: State }).value);
  const undone = scope.store<readonly State[]>([]);
  const get = store.getState;
  let typedAt = -Infinity;

  function withText(state: Omit<State, "text">, text: string): State {
    const read = notation.read(text);
    return {
      ...state,
      text,
      origin: undefined,
      good: read.ok ? { text, reading: read.value } : state.good,
      fault: read.ok ? undefined : read,
    };
  }

  function parse(link: Parameters<Source<Reading>["parse"]>[0]): Result<State> {
    const { example = firstExample, random, seed = 1, at: pinned = [] } = link;
    if (!Object.hasOwn(notation.examples, example))
      return fail(`in "example", one of ${Object.keys(notation.examples).join(", ")} is needed.`);
    const given = random ? notation.random(seed, random) : notation.examples[example].text;
    const text = link.drawn ?? link.text ?? given;
    const read = notation.read(text);
    if (!read.ok) return fail(`in "text", ${read.error}`);
    const state = { text, good: { text, reading: read.value }, pinned, opened: 0 };
    return ok(
      link.text !== undefined || link.drawn
        ? withText(state, link.text ?? "")
        : { ...state, origin: random ? { random, seed } : { example } },
    );
  }

  function change(next: State, isReplacing: boolean, isOneStep = false): void {
    scope.undoableIf(isReplacing, () => {
      if (!isOneStep) undone.setState([...undone.getState(), get()].slice(-MAX_UNDONE), true);
      store.setState(next, true);
    });
  }

  function rewrite({ text = get().text, pinned = get().pinned }: { text?: string; pinned?: Places }): void {
    typedAt = -Infinity;
    const isNewText = text !== get().text;
    change({ ...(isNewText ? withText(get(), text) : get()), pinned }, isNewText || pinned.length === 0);
  }

  return {
    ...store,
    undone,
    parse,
    show(state) {
      const isSame = state.text === get().text;
      if (!isSame) {
        undone.setState([], true);
        typedAt = -Infinity;
      }
      store.setState(
        { ...state, good: isSame && !state.fault ? get().good : state.good, opened: get().opened + Number(!isSame) },
        true,
      );
    },
    type(text) {
      const before = get();
      if (text.length > PAGE_LIMITS.characters) {
        const refusal = tooLarge("characters", PAGE_LIMITS.characters);
        if (!refusal.ok) notices.notify({ topic: "file", text: `That text is not taken: ${refusal.error}` });
        return;
      }
      notices.dismiss("file");
      let [head, tail] = [0, 0];
      const shorter = Math.min(text.length, before.text.length);
      while (head < shorter && text[head] === before.text[head]) head++;
      while (head + tail < shorter && text.at(-1 - tail) === before.text.at(-1 - tail)) tail++;
      const isReplacing = before.text.length - head - tail > MOST_TYPED_AWAY;
      const next = withText(before, text);
      const pinned = (notation.isAkin?.(before.good.reading, next.good.reading) ?? true) ? before.pinned : [];
      change({ ...next, pinned }, isReplacing, !isReplacing && clock.now() - typedAt < PAUSE_MS);
      typedAt = clock.now();
    },
    isTyped: () => typedAt > -Infinity,
    rewrite,
    redraw(next) {
      if (!get().fault) rewrite(next);
    },
    undo() {
      const last = undone.getState().at(-1);
      if (!last) return;
      typedAt = -Infinity;
      scope.undoable(() => {
        undone.setState(undone.getState().slice(0, -1), true);
        store.setState(last, true);
      });
    },
    fields() {
      const { text, origin, good, fault, pinned } = get();
      return {
        ...(origin ?? { text: pack(text), drawn: fault && pack(good.text) }),
        at: pinned.length > 0 && pack(pinned),
      };
    },
  };
}
