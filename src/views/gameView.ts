// What the Bots page and the League page show of a game. Neither asks which game it is: both look it up in `table.ts`.
import type { ComponentType, ReactNode } from "react";
import type { BotChoice, BotCode, Language } from "../games/bot";
import type { Chosen, Entrant, Played, Terms } from "../games/descriptor";
import type { Scope } from "../shell/state/scope";
import type { AnyTask, Task } from "../shell/state/task";
import type { Timeline } from "../shell/state/timeline";
import type { Options } from "../shell/ui/controls";
import type { InputOf, JobName } from "../workers/jobs/table";

/** In a trial's jobs, this chooses the code in the editor. */
export const DRAFT: BotChoice = "bot:draft";

export interface TrialInput {
  readonly code: BotCode;
  /** Has a value for each of the trial's settings. */
  readonly chosen: Chosen;
  readonly seed: number;
}

/** Makes a task that may choose `DRAFT`. It has an input only while a bot of its game is on show. */
export type TrialTasks = <Name extends JobName>(
  name: Name,
  inputOf: (input: TrialInput) => InputOf<Name>,
  onDone?: () => void,
) => Task<Name>;

export interface TrialRun {
  /** `Run bot` starts the first, and each starts the next. */
  readonly tasks: readonly AnyTask[];
  /** The headline, once the last is done. */
  outcome(): string | undefined;
  progress?(): string | undefined;
  /** Whether there is something to show before any task has a result. */
  hasPartialDetails?(): boolean;
  /** Stands under the editor once any task has a result. `savedAs` is the bot's choice on other pages. */
  readonly Details: ComponentType<TrialInput & { savedAs?: BotChoice }>;
}

/** What `Run bot` does. */
export interface Trial {
  /** What the user's function is for, in a sentence. */
  readonly purpose: string;
  /** `name` is the field of a link. */
  readonly settings: readonly { name: string; label: string; options: Options<string>; initial: string }[];
  /** The second button, which takes a saved bot to its game's page. */
  readonly visit: { readonly label: string; link(choice: BotChoice, input: TrialInput): string };
  create(task: TrialTasks, scope: Scope): TrialRun;
}

/** One game of a league. `round` counts within a match. */
export interface OpenedGame<Own extends Terms = Terms, Play = object> {
  readonly terms: Own;
  readonly entrants: readonly Entrant[];
  readonly played: Played<Play>;
  readonly round: number;
}

export interface Scene {
  readonly board?: ReactNode;
  /** The board's width over its height. */
  readonly shape: number;
  readonly detail?: string;
  /** Steps to mark on the timeline. */
  readonly marks?: readonly number[];
  /** The address of this step on the game's analysis board. */
  readonly analysis?: string;
  /** A `Moment`. */
  readonly moment?: ReactNode;
}

/** Shows a league's game again. No bot runs. */
export interface Playback<Own extends Terms = Terms, Play = object> {
  readonly timeline: Timeline;
  /** What a step is called. */
  readonly unit: string;
  useScene(game: OpenedGame<Own, Play>, step: number): Scene;
}

export interface RulesPickerProps {
  value: string;
  onChange(value: string): void;
}

/** For a game whose rules are a file, which is the value of its file setting. */
export interface RulesView<Own extends Terms = Terms> {
  readonly Picker: ComponentType<RulesPickerProps>;
  /** The user's own file if that is chosen, and otherwise the example for a bot in this language. */
  valueFor(chosen: string | undefined, language?: Language): string;
  languageOf(value: string): Language;
  /** Where a person plays one of a league's entrants. */
  linkToPlay(terms: Own, entrant: Entrant): string;
}

export interface GameView<Own extends Terms = Terms, Play = object> {
  readonly rules?: RulesView<Own>;
  readonly trial: Trial;
  /** `opened` gives only games of this view's own kind. */
  createPlayback(scope: Scope, opened: () => OpenedGame<Own, Play> | undefined): Playback<Own, Play>;
}
