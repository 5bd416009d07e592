import type { StoreApi } from "zustand/vanilla";
import { ok, type Result } from "../../common/result";
import { pack } from "../../common/stored/packed";
import type { BotChoice, BotCode, Language } from "../../games/bot";
import { lastStepOfReplay, type Replay } from "../../marking/replay";
import { stubOf } from "../../marking/stubs";
import { DEFAULT_CHECK_SEED, SEARCH_KIND, TASKS, type TaskName } from "../../marking/tasks";
import { type Fields, makeLink, parseLink } from "../../shell/state/formats/link";
import { memo } from "../../shell/state/memo";
import type { Page, Scope } from "../../shell/state/scope";
import type { Task } from "../../shell/state/task";
import { placeOf, type Timeline } from "../../shell/state/timeline";
import { createDraft, type Draft } from "../../views/code/draft";
import { DRAFT } from "../../views/gameView";
import { sketchOf } from "../../views/graphs/sketch";
import { solves } from "../../views/ownSearch/state";
import { CheckLink, SearchSchema } from "./link";

export interface CheckSettings {
  readonly task: TaskName;
  readonly seed: number;
  readonly view: "code" | "case";
}

export interface CheckPage extends Page {
  readonly settings: StoreApi<CheckSettings>;
  readonly draft: Draft;
  readonly checks: Task<"checkSearch">;
  readonly placing: Task<"placeNodes">;
  readonly timeline: Timeline;
  /** The failing case that the last run found, if it did. */
  replay(): Replay | undefined;
  /** The step of that case at which a rule is first broken. */
  wrongStep(): number;
  /** The code has been edited since the run on show. */
  isStale(): boolean;
  run(): void;
  show(view: CheckSettings["view"]): void;
  chooseTask(task: TaskName): void;
  chooseSeed(seed: number): void;
  linkWithCode(): string;
}

/** Most courses teach in it. */
const FIRST_LANGUAGE = "python";

const languageOf = ({ language = "javascript" }: BotCode): Language => language;

export function createCheckPage(scope: Scope): CheckPage {
  const { library } = scope.shell;
  const settings = scope.store<CheckSettings>({ task: "bfs", seed: DEFAULT_CHECK_SEED, view: "code" });
  const task = (): TaskName => settings.getState().task;

  function starterFor(kind: string, language: Language = "javascript"): BotCode {
    return { kind, name: `My ${task()}`, source: stubOf(task(), language), ...(language === "python" && { language }) };
  }
  const suits = (code: BotCode): boolean => solves(code, task());
  const draft = createDraft(scope, { firstKind: SEARCH_KIND, schema: SearchSchema, starterFor, suits });
  draft.show(starterFor(SEARCH_KIND, FIRST_LANGUAGE));

  /** The code as it was last run. Its result stays on show while it is edited, and goes when other code is opened. */
  const ran = scope.store<{ readonly code?: BotCode; readonly opened?: number }>({});
  const tried = (): BotCode =>
    (ran.getState().opened === draft.getState().opened && ran.getState().code) || draft.getState().code;

  const checks = scope.task("checkSearch", {
    input: () => ({ choice: DRAFT, task: task(), seed: settings.getState().seed }),
    choices: () => [DRAFT],
    unsavedBots: () => ({ [DRAFT]: tried() }),
    onDone: ({ replay }) => replay && !isStale() && show("case"),
  });
  const replay = (): Replay | undefined => checks.getState().result?.replay;
  const wrongStep = (): number => (checks.getState().result?.failure?.example?.soundSteps ?? 0) + 1;
  const isStale = (): boolean => tried().source !== draft.getState().code.source;
  const sketch = memo(
    () => [replay()],
    (shown) => (shown?.kind === "graph" ? sketchOf(shown.graph, []) : undefined),
  );
  const placing = scope.task("placeNodes", { input: sketch, runsWhen: () => true });
  const timeline = scope.timeline({ stepsPerSecond: 0.75, length: () => lastStepOfReplay(replay()) });
  const showsCase = (): boolean => settings.getState().view === "case" && replay() !== undefined;

  function show(view: CheckSettings["view"]): void {
    scope.undoable(() => {
      settings.setState({ view });
      timeline.expect(wrongStep());
    });
  }

  // A file that is opened may be for another task.
  scope.onChange(
    () => draft.getState().opened,
    () => {
      const { code } = draft.getState();
      settings.setState({ view: "code", task: [task(), ...TASKS].find((each) => solves(code, each)) ?? task() });
    },
  );

  /** A link that names no code finds the user's latest for its task, or else a stub. */
  function showLatest(language?: Language): void {
    const saved = Object.entries(library.getState()) as [BotChoice, BotCode][];
    const [choice, code] =
      saved.findLast(([, each]) => suits(each) && (!language || languageOf(each) === language)) ?? [];
    draft.show(code ?? starterFor(SEARCH_KIND, language ?? languageOf(draft.getState().code)), choice);
  }

  function open(query: string): Result<void> {
    const link = parseLink(CheckLink, query);
    if (!link.ok) return link;
    const { language, code, own, t, ...chosen } = link.value;
    settings.setState(chosen);
    const choice: BotChoice = `bot:${own}`;
    const saved = library.getState()[choice];
    if (code) draft.show(code, library.find(code));
    else if (saved?.kind === SEARCH_KIND) draft.show(saved, choice);
    else if (own === "stub") draft.show(starterFor(SEARCH_KIND, language ?? FIRST_LANGUAGE));
    else showLatest(language);
    timeline.expect(t ?? 0);
    return ok(undefined);
  }

  function sharedFields(): Fields {
    const { seed } = settings.getState();
    return { task: task(), language: languageOf(draft.getState().code), seed: seed !== DEFAULT_CHECK_SEED && seed };
  }

  return {
    settings,
    draft,
    checks,
    placing,
    timeline,
    replay,
    wrongStep,
    isStale,
    show,
    open,
    sharedFields,
    // Saved code stays out of the address, so that sharing the address does not share a solution.
    fields() {
      const { code, choice } = draft.getState();
      const origin = choice
        ? { own: choice.slice("bot:".length) }
        : draft.isStarter()
          ? { own: "stub" }
          : { code: pack(code) };
      return { ...sharedFields(), ...origin, ...(showsCase() && { view: "case", t: placeOf(timeline) }) };
    },
    linkWithCode: () => makeLink("check", { ...sharedFields(), code: pack(draft.getState().code) }),
    showMainView: () => settings.setState({ view: "code" }),
    run() {
      scope.batch(() => {
        const { code, opened } = draft.getState();
        ran.setState({ code, opened });
        settings.setState({ view: "code" });
        checks.start();
      });
    },
    chooseTask: (next) =>
      scope.undoable(() => {
        const { code } = draft.getState();
        settings.setState({ task: next, view: "code" });
        if (!suits(code)) showLatest(languageOf(code));
      }),
    chooseSeed: (seed) =>
      scope.undoableIf(checks.getState().status !== "idle", () => settings.setState({ seed, view: "code" })),
  };
}
