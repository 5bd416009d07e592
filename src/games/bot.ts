export const LANGUAGES = ["javascript", "python"] as const;
export type Language = (typeof LANGUAGES)[number];

export interface Source {
  readonly source: string;
  /** None means JavaScript. */
  readonly language?: Language;
  /** Its path in its student's folder, and the other files there, which it may import. */
  readonly folder?: { readonly main: string; readonly files: Readonly<Record<string, string>> };
}

export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = { javascript: "JavaScript", python: "Python" };

/** A lone file. */
export interface NamedSource {
  readonly name: string;
  readonly source: string;
  readonly language: Language;
}

/** Our own code, which runs beside a bot in its interpreter and is called in its place. */
export interface Glue {
  /** It sees the bot's top level as the variable `bot`. A language that is left out needs none. */
  readonly sources: Readonly<Partial<Record<Language, string>>>;
  /**
   * More files in the bot's language, each of which it sees as a variable of that name. Faults name their `path`, which
   * has a folder. The bot can import them as if they lay beside it.
   */
  readonly beside?: Readonly<
    Record<string, { readonly path: string; readonly source: string; readonly language: Language }>
  >;
  /** Of each `ask`, where that is not a call's. The bot's top level keeps a call's. */
  readonly budget?: Budget;
}

export interface Budget {
  readonly steps: number;
  readonly ms: number;
}

export interface BotCode extends Source {
  /** The name of the game that it plays. */
  readonly kind: string;
  readonly name: string;
}

/** Wherever a built-in player or heuristic is chosen by its name, a user's bot is chosen by this. */
export type BotChoice = `bot:${string}`;

export function isBotChoice(choice: string): choice is BotChoice {
  return choice.startsWith("bot:");
}

export const BOT_LIMITS = {
  /** Jumps and function calls, which count the same on every machine. A plain minimax takes a tenth of this. */
  callSteps: 300_000_000,
  /** The two clocks are for built-in functions, whose work is not counted. This one ends a loop of long ones. */
  callMs: 120_000,
  /** A single one cannot be interrupted, so a worker that stays silent this long is ended. */
  silenceMs: 10_000,
  memoryBytes: 64 * 1024 * 1024,
  /** A Web Worker's own stack ends sooner, after some 950 calls. No size both fits that and holds a flood fill. */
  stackBytes: 384 * 1024,
  logLines: 5000,
  logLineLength: 300,
} as const;

export function callStepsIn(game: { readonly callSteps?: number }, share = 1): number {
  return share * (game.callSteps ?? BOT_LIMITS.callSteps);
}

export function describeLimits(callSteps: number): string {
  return `It gets ${callSteps / 1e6} million steps a call, ${BOT_LIMITS.memoryBytes / 2 ** 20} MB of memory and ${BOT_LIMITS.logLines.toLocaleString("en")} printed lines.`;
}

/** A fault in a user's code. */
export class BotError extends Error {
  constructor(
    message: string,
    readonly line?: number,
    /** It used up its budget or its memory, which takes long each time. */
    readonly isRunaway = false,
    /** The message without the bot's name: "on line 4, it raised …" */
    readonly deed?: string,
  ) {
    super(message);
  }
}

/** A fault in the rules that a user has given, for which no bot is to blame. Its name survives the way from a thread. */
export class RulesError extends Error {
  override name = "RulesError";
}

export function isRulesError(error: unknown): boolean {
  return error instanceof Error && error.name === "RulesError";
}

export interface RunningBot {
  /** Calls the bot's function. Values go in as JSON. A number or a string comes back, or how anything else looks. */
  call(...values: unknown[]): unknown;
  /** Calls any function of the bot, or of its glue, which may answer with any JSON. */
  ask(functionName: string, ...values: unknown[]): unknown;
  /** Fixes a last argument for all later calls, so that it crosses only once. */
  bind(value: unknown): void;
  /** An error for a value that the bot should not have returned. */
  reject(value: unknown, reason: string): BotError;
}

/** Starts a user's rules in a new sandbox, which no bot can touch. Each of their faults is a `RulesError`. */
export type RunRules = (
  code: Source & { readonly name: string; readonly callSteps: number },
  functionName: string,
  glue: Glue,
) => Promise<Pick<RunningBot, "ask">>;

/** The users' bots of one job. */
export interface Bots {
  /** The same choice, seed and seat give the same running bot, which keeps its variables. */
  start(choice: BotChoice, functionName: string, seed: number, seat?: number, glue?: Glue): RunningBot;
  readonly runRules: RunRules;
  /** Throws the running bots away, with their memory. A new run may print as much as the first. */
  restart(isNewRun?: boolean): Promise<void>;
  /** What they have printed since the last time of asking, also on the way to a fault. */
  takeLogs(): string[];
  /** The largest share of one call's budget that any call has used, from 0 to 1. */
  budgetUsed(): number;
}

export const NO_BOTS: Bots = {
  start() {
    throw new Error("a user's bot runs only in the sandbox");
  },
  runRules: () => Promise.reject(new Error("a user's rules run only in the sandbox")),
  restart: async () => {},
  takeLogs: () => [],
  budgetUsed: () => 0,
};

/** What bots printed, by the step that printed it. */
export type Notes = Readonly<Record<number, readonly string[]>>;

export function notesUpTo(notes: Notes, step: number): Notes {
  return Object.fromEntries(Object.entries(notes).filter(([at]) => Number(at) <= step));
}
