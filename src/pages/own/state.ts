// A person plays a game whose rules are a file, against a built-in player or a bot.
import type { StoreApi } from "zustand/vanilla";
import { ok } from "../../common/result";
import { checksum, pack } from "../../common/stored/packed";
import type { BotChoice, BotCode } from "../../games/bot";
import { own } from "../../games/own/descriptor";
import { makeMoves, parseMoves } from "../../games/twoPlayer/moves";
import { type Fields, parseLink } from "../../shell/state/formats/link";
import type { Page, Scope } from "../../shell/state/scope";
import type { Task } from "../../shell/state/task";
import { lastStepOf, placeOf, speedField, type Timeline } from "../../shell/state/timeline";
import { EXAMPLES, isExample } from "../../views/own/examples";
import type { Frame } from "../../workers/jobs/own";
import { OwnLink, type SIDES } from "./link";

/** Chooses the bot that came in the link. */
export const LINKED_BOT: BotChoice = "bot:linked";
const FIRST_OPPONENT = "depth2";
const ALLOWED_KEPT = 20;

export interface OwnGameState {
  readonly rulesFile: string;
  readonly opponent: string;
  readonly bot?: BotCode;
  readonly you: (typeof SIDES)[number];
  readonly seed: number;
  readonly moves: string;
  /** Code from a link runs only once the user has said so. */
  readonly mayRun: boolean;
  /** What the opponent printed while it chose its last move. */
  readonly logs?: readonly string[];
}

export interface OwnPage extends Page {
  readonly game: StoreApi<OwnGameState>;
  readonly timeline: Timeline;
  readonly frameTask: Task<"showOwnGame">;
  readonly replying: Task<"replyInOwnGame">;
  /** The game's positions, once the rules have drawn them. */
  frames(): readonly Frame[] | undefined;
  isYours(frame: Frame): boolean;
  allow(): void;
  /** Plays on from the step on show. */
  play(move: number): void;
  newGame(change?: Partial<OwnGameState>): void;
}

export function createOwnPage(scope: Scope): OwnPage {
  const { drafts, freshSeed } = scope.shell;
  const game = scope.store<OwnGameState>({
    rulesFile: EXAMPLES.javascript,
    opponent: FIRST_OPPONENT,
    you: "first",
    seed: 1,
    moves: "",
    mayRun: true,
  });
  const { getState: get, setState: set } = game;

  const frameTask = scope.task("showOwnGame", {
    input: () => (get().mayRun ? { rulesFile: get().rulesFile, moves: get().moves } : undefined),
    runsWhen: () => true,
    runsUsersRules: true,
    isMove: true,
  });
  function frames(): readonly Frame[] | undefined {
    const { result } = frameTask.getState();
    // The task takes on a new move only at the end of a batch.
    return result?.ok && result.value.length === parseMoves(get().moves).length + 1 ? result.value : undefined;
  }
  const isYours = ({ mover }: Frame): boolean => (mover === "X") === (get().you === "first");
  const timeline = scope.timeline({ stepsPerSecond: 1.5, length: () => lastStepOf(frames()) });

  /** The timeline follows, unless the user has stepped back to look. */
  function add(move: number, after: number, logs?: readonly string[]): void {
    const step = placeOf(timeline);
    set({ moves: makeMoves([...parseMoves(get().moves).slice(0, after), move]), logs });
    timeline.expect(step >= after ? after + 1 : step);
  }

  const replying = scope.task("replyInOwnGame", {
    input() {
      const { rulesFile, moves, opponent, seed, mayRun } = get();
      return mayRun ? { rulesFile, moves, opponent, seed } : undefined;
    },
    choices: ({ opponent }) => [opponent],
    unsavedBots(): Record<string, BotCode> {
      const { bot } = get();
      return bot ? { [LINKED_BOT]: bot } : {};
    },
    runsWhen() {
      const last = frames()?.at(-1);
      return last !== undefined && !last.outcome && !isYours(last);
    },
    runsUsersRules: true,
    isMove: true,
    onDone: ({ move, logs }) => scope.batch(() => add(move, parseMoves(get().moves).length, logs)),
  });

  /** Names the code of a game that is neither ours nor the user's own saved bot. */
  const keyOf = ({ rulesFile, bot }: Pick<OwnGameState, "rulesFile" | "bot">): string =>
    checksum(rulesFile + JSON.stringify(bot));
  const allowed = (): string[] => drafts.getState()["own.allowed"]?.split(" ") ?? [];

  function allow(): void {
    drafts.setState({ "own.allowed": [keyOf(get()), ...allowed()].slice(0, ALLOWED_KEPT).join(" ") });
    set({ mayRun: true });
  }

  function begin(step: number): void {
    replying.reset();
    frameTask.dropLatest();
    timeline.expect(step);
  }

  function fields(): Fields {
    const { rulesFile, opponent, bot, you, seed, moves } = get();
    const step = placeOf(timeline);
    const t = step === parseMoves(moves).length ? undefined : step;
    return { opponent, you, seed, moves, t, speed: speedField(timeline), rulesFile, bot: bot && pack(bot) };
  }

  return {
    game,
    timeline,
    frameTask,
    replying,
    frames,
    isYours,
    allow,
    open(query) {
      const parsed = parseLink(OwnLink, query);
      if (!parsed.ok) return parsed;
      const { example, rulesFile = EXAMPLES[example], you, moves, seed = freshSeed(), t, speed } = parsed.value;
      const bot = parsed.value.bot && { ...parsed.value.bot, kind: own.name };
      const { opponent = bot ? LINKED_BOT : FIRST_OPPONENT } = parsed.value;
      const mayRun = (isExample(rulesFile) && !bot) || allowed().includes(keyOf({ rulesFile, bot }));
      set({ rulesFile, opponent, bot, you, moves, seed, mayRun }, true);
      begin(t ?? parseMoves(moves).length);
      timeline.setState({ speed });
      return ok(undefined);
    },
    fields,
    play(move) {
      const { step, length } = timeline.getState();
      const frame = frames()?.[step];
      if (frame && isYours(frame) && move < frame.choices.length)
        scope.undoableIf(step < length, () => add(move, step));
    },
    newGame(change = {}) {
      scope.undoableIf(get().moves !== "", () => {
        const { rulesFile, bot, opponent } = get();
        // A linked bot was written for the rules that it came with.
        const leavesBot = bot && change.rulesFile !== undefined && change.rulesFile !== rulesFile;
        if (leavesBot) set({ bot: undefined, opponent: opponent === LINKED_BOT ? FIRST_OPPONENT : opponent });
        set({ moves: "", seed: freshSeed(), logs: undefined, ...change });
        if (change.rulesFile) allow();
        begin(0);
      });
    },
  };
}
