import type { StoreApi } from "zustand/vanilla";
import { ok, type Result } from "../../common/result";
import { pack } from "../../common/stored/packed";
import type { Difficulty } from "../../games/graphs/practice/random";
import { looksLikeTree } from "../../games/graphs/reader/tree";
import { readTypedFile } from "../../shell/state/files";
import { type Fields, makeQuery, parseLink } from "../../shell/state/formats/link";
import type { Page, Scope } from "../../shell/state/scope";
import { placeOf, speedField } from "../../shell/state/timeline";
import { createGraphLab, type GraphLab } from "./graphLab";
import type { Lab } from "./lab";
import { GraphsLink, type GraphsLinkFields, PAGE_LIMITS } from "./link";
import { type AnyReading, isBlank, isSearchable, type SourceState } from "./source";
import { createTreeLab, type TreeLab } from "./treeLab";

/** A tree cannot be empty, so its blank is the smallest one that leaves a choice. */
const BLANK_TEXTS = { graph: "", tree: "[0, 0]\n" };
/** The draft that holds the text as it was when the editor was opened. */
const BEFORE_EDITING = "graphs.beforeEditing";

export type View = Pick<GraphsLinkFields, "kind" | "mode">;

export interface GraphsPage extends Page {
  readonly view: StoreApi<View>;
  readonly graphs: GraphLab;
  readonly trees: TreeLab;
  lab(): Lab;
  show(view: Partial<View>): void;
  showExample(example: string): void;
  startBlank(): void;
  /** A random exercise under the same switches. */
  newExercise(difficulty?: Difficulty): void;
  openFile(file: File): Promise<void>;
  saveAsFile(): void;
}

export function createGraphsPage(scope: Scope): GraphsPage {
  const { drafts, notices } = scope.shell;
  const view = scope.store<View>({ kind: "graph", mode: "watch" });
  const isWatching = (): boolean => view.getState().mode === "watch";
  const graphs = createGraphLab(scope, () => view.getState().kind === "graph", isWatching);
  const trees = createTreeLab(scope, () => view.getState().kind === "tree", isWatching);
  const labs = { graph: graphs, tree: trees } as Record<View["kind"], Lab>;
  const lab = (): Lab => labs[view.getState().kind];
  const sourceQuery = (): string => makeQuery(lab().source.fields());

  function load(query: string): Result<View> {
    const link = parseLink(GraphsLink, query);
    if (!link.ok) return link;
    const { kind, mode, score: [answered, right] = [0, 0], missed: hasMissed, t = 0, speed } = link.value;
    const loaded = labs[kind].load(link.value);
    if (!loaded.ok) return loaded;
    labs[kind].timeline.expect(t);
    labs[kind].timeline.setState({ speed });
    labs[kind].practice.load({ answered, right: Math.min(right, answered), hasMissed });
    return ok({ kind, mode });
  }

  function open(query: string, isReturn = false): Result<void> {
    const before = view.getState();
    const edited = lab().source.getState();
    const wasTyping = before.mode === "edit" && lab().source.isTyped();
    const loaded = load(query);
    if (!loaded.ok) return loaded;
    view.setState(loaded.value);
    const { kind, mode } = loaded.value;
    const closesEditor = isReturn && before.mode === "edit" && mode !== "edit" && kind === before.kind;
    const hasNothingToKeep = isBlank(edited.text) || edited.text === BLANK_TEXTS[before.kind];
    if (hasNothingToKeep) return ok(undefined);
    if (closesEditor && sourceQuery() === drafts.getState()[BEFORE_EDITING]) keep(edited);
    else if (isReturn && wasTyping && labs[before.kind].source.getState().text !== edited.text)
      offerBack(before.kind, edited.text);
    return ok(undefined);
  }

  /** Back has brought an earlier text. The next change would end Forward, and with it the only way to this one. */
  function offerBack(kind: View["kind"], text: string): void {
    function restore(): void {
      scope.undoable(() => {
        view.setState({ kind });
        edit(text);
      });
    }
    notices.notify({
      topic: "typed",
      text: "What you typed is no longer on show.",
      action: { label: "Bring it back", run: restore },
    });
  }
  scope.onLeave(() => notices.dismiss("typed"));

  /** Back from the editor keeps what was typed in it, as Done does. */
  function keep(edited: SourceState<AnyReading>): void {
    const { source, timeline, practice } = lab();
    const isNewText = edited.text !== source.getState().text;
    source.show(edited);
    if (!isNewText) return;
    timeline.expect(0);
    practice.load();
  }

  function fieldsOf(kind: View["kind"]): Fields {
    const { timeline, practice } = labs[kind];
    const { answered, right, hasMissed } = practice.getState().score;
    const score = answered > 0 && `${answered},${right}`;
    return {
      kind: kind !== "graph" && kind,
      ...labs[kind].fields(),
      t: placeOf(timeline) || undefined,
      speed: speedField(timeline),
      score,
      missed: hasMissed,
    };
  }

  function fields(): Fields {
    const { kind, mode } = view.getState();
    return { mode: mode !== "watch" && mode, ...fieldsOf(kind) };
  }

  /** The half that is not on show is in no address, so it waits in the drafts. */
  for (const kind of ["graph", "tree"] as const) load(drafts.getState()[`graphs.${kind}`] ?? "");

  // A text that cannot be searched is shown only in the editor, so that no other graph is searched in its name.
  scope.watch(
    () => view.getState().mode !== "edit" && !isSearchable(lab().source.getState()),
    (isStuck) => isStuck && view.setState({ mode: "edit" }),
  );
  for (const { source, timeline } of Object.values(labs)) {
    scope.onChange(
      () => source.getState().good.text,
      () => timeline.expect(0),
    );
  }

  const switches = (): Fields => ({
    ...lab().fields(),
    text: undefined,
    drawn: undefined,
    example: undefined,
    at: undefined,
  });
  const replaceWith = (more: Fields): void =>
    scope.undoable(() => void open(makeQuery({ ...view.getState(), ...more })));

  /** Opens a text in the editor, under the same switches. */
  function edit(text: string): void {
    notices.dismiss("typed");
    drafts.setState({ [BEFORE_EDITING]: undefined });
    const drawn = pack(lab().source.getState().good.text);
    replaceWith({ ...switches(), random: undefined, seed: undefined, mode: "edit", text: pack(text), drawn });
  }

  return {
    view,
    graphs,
    trees,
    lab,
    open,
    fields,
    // An exercise is shared from its beginning, with no step that would give its answer away.
    sharedFields: () => ({
      ...fields(),
      score: undefined,
      missed: undefined,
      ...(view.getState().mode === "practice" && { t: undefined }),
    }),
    onHide: () =>
      drafts.setState({ "graphs.graph": makeQuery(fieldsOf("graph")), "graphs.tree": makeQuery(fieldsOf("tree")) }),
    show(change) {
      const asksHow = view.getState().mode === "practice" && change.mode === "watch";
      // This belongs to the entry that is being left, so that Back does not win the point again.
      if (asksHow) lab().practice.giveUp();
      scope.undoable(() => {
        lab().timeline.pause();
        if (change.mode === "edit" && view.getState().mode !== "edit")
          drafts.setState({ [BEFORE_EDITING]: sourceQuery() });
        view.setState(change);
        // "Show how" leads to a step of the built-in search alone.
        if (change.mode === "practice") lab().own.setState({ choice: undefined });
        const { practice, timeline } = lab();
        const questions = practice.questions();
        const question = questions?.[practice.getState().score.answered];
        if (asksHow && question) timeline.seek(question.step);
        if (change.mode === "practice" && questions && !question) practice.load();
      });
    },
    showMainView: () => view.setState({ mode: "watch" }),
    showExample: (example) => replaceWith({ example, own: lab().own.field() }),
    startBlank() {
      // Back may keep what is typed in place of an example, but must return to a text of the user's own.
      const example = lab().source.getState().origin && sourceQuery();
      edit(BLANK_TEXTS[view.getState().kind]);
      drafts.setState({ [BEFORE_EDITING]: example });
    },
    newExercise(difficulty) {
      const { origin } = lab().source.getState();
      const random = difficulty ?? (origin && "random" in origin ? origin.random : "easy");
      replaceWith({ ...switches(), mode: "practice", random, seed: scope.shell.freshSeed() });
    },
    async openFile(file) {
      const text = await readTypedFile(file, 2 * PAGE_LIMITS.characters);
      const error = text.ok ? text.value.length > PAGE_LIMITS.characters && "it is too long for the page." : text.error;
      if (error)
        notices.notify({
          topic: "file",
          text: `${file.name} cannot be opened: ${error} The command "plyground search" takes files of up to 16 MiB.`,
        });
      if (error || !text.ok) return;
      notices.dismiss("file");
      scope.undoable(() => {
        view.setState({ kind: looksLikeTree(text.value) ? "tree" : "graph" });
        edit(text.value.replace(/\r\n?/g, "\n"));
      });
    },
    saveAsFile: () => scope.shell.download(`${view.getState().kind}.txt`, lab().source.getState().text),
  };
}
