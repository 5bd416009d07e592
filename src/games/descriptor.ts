// A game as one value. The league, the Bots page and the command line are given a descriptor, and never ask its name.
import type * as v from "valibot";
import type { Result } from "../common/result";
import type { Bots, NamedSource, RunRules, Source } from "./bot";
import type { OnMeeting, Score } from "./score";
import type { TwoPlayerGame } from "./twoPlayer/game";

/** How a league is played. A game adds its own terms, such as the size of a field. */
export interface Terms {
  readonly game: string;
  /** Rounds a pair, games of snake, or boards. */
  readonly games: number;
  readonly seed: number;
  /** Scales the budget of a bot's call. None means 1. */
  readonly budget?: number;
  /** Where pairs play matches: each entrant meets only so many others, in Swiss rounds. */
  readonly opponents?: number;
}

/** One of a game's own terms, as a flag of the command and a field of a link. */
export interface Setting {
  readonly name: string;
  /** For `--help`: what stands for the value, and what it means. */
  readonly placeholder: string;
  readonly help: string;
  /** The page's list of values. A setting without one is only for the command. */
  readonly list?: { readonly label: string; readonly options: readonly (readonly [value: string, text: string])[] };
  /** Its value is made from a file, which stands for the game's name in the command and can be dropped on the page. */
  readonly file?: {
    /** Whether a file is plainly meant for this, and is no bot. */
    fits(file: NamedSource): boolean;
    valueOf(file: NamedSource): Result<string>;
  };
  /** Another setting, whose change takes this one back to its default. */
  readonly follows?: string;
  /** What is wrong with a value, if anything. */
  faultIn(text: string): string | undefined;
}

export type FileSetting = Setting & Required<Pick<Setting, "file">>;

export function fileSettingOf({ settings }: Pick<GameDescriptor, "settings">): FileSetting | undefined {
  return settings.find((setting): setting is FileSetting => setting.file !== undefined);
}

/** Values of settings by name, each of which has passed its `faultIn`. */
export type Chosen = Readonly<Record<string, string | undefined>>;

/** One unit of work: a pair's whole match, a game of snake, or one heuristic on one board. */
export interface Fixture {
  /** Its place in the league's list. */
  readonly index: number;
  /** The entrant in each seat. */
  readonly entrants: readonly number[];
  /** Which game or board. Always 0 for a match, which holds all its rounds. */
  readonly round: number;
  readonly seed: number;
}

export type Entrant = { readonly name: string } & (
  | {
      readonly kind: "built-in";
      readonly choice: string;
    } /** `file` is its path within the folder or zip that it came from. */
  | ({ readonly kind: "code"; readonly file?: string } & Source)
  | { readonly kind: "server"; readonly url: string }
);

/** A bot that is a web server, for the length of one game. */
export interface BotServer {
  readonly gameId: string;
  /** The time that it is told it has for an answer, in ms. */
  readonly timeout: number;
  /** It never fails. A fault follows the entrant's name. */
  post(
    path: string,
    body: string,
  ): Promise<{ readonly ms: number; readonly text?: string; readonly fault?: string; readonly isLate?: boolean }>;
}

/** An entrant in one fixture. */
export interface Participant {
  readonly name: string;
  /** A built-in player's name, or the choice that starts its code in `bots`. */
  readonly choice: string;
  readonly bots: Bots;
  readonly server?: BotServer;
  readonly isOut: boolean;
  /** Runs the entrant's code. No value means that it forfeits. */
  attempt<Value>(run: () => Value): Value | undefined;
  /** An entrant with too many strikes is not run again. */
  blame(fault: string, strikes?: number): void;
}

/** Why a seat is not run: its entrant is out of the league, or hung the worker in an earlier try at this fixture. */
export type Exclusion = "withdrawn" | "stuck";

/** How an entrant behaved in one fixture. */
export interface Conduct {
  readonly excluded?: Exclusion;
  /** The first thing that went wrong. */
  readonly fault?: string;
  /** How often it had to be stopped. */
  readonly strikes: number;
  /** The largest share of one call's budget that it used. */
  readonly budgetUsed: number;
}

/** A fixture's result, which survives JSON. `Play` is what the game itself records. */
export type Played<Play = object> = Play & {
  readonly game: string;
  readonly fixture: Fixture;
  /** By seat. */
  readonly conduct: readonly Conduct[];
};

/** What the thread that plays a fixture lends the game. */
export interface RefereeTools {
  /** To be called before a wait for servers, or other work that is no silence of a bot. */
  onWait(): void;
  readonly runRules: RunRules;
}

export interface GameDescriptor<Own extends Terms = Terms, Play = object> {
  /** In commands, links and stored data. */
  readonly name: string;
  readonly title: string;
  /** What a league's `games` counts, and what its fixtures are called. */
  readonly words: { readonly game: string; readonly fixtures: string };
  readonly builtIns: readonly string[];
  /** Those that the League page enters at first. */
  readonly firstEntrants: readonly string[];
  /** The bot that a newcomer is given to improve, in JavaScript and in Python. */
  readonly starter: { readonly name: string; readonly source: string; readonly python?: string };
  /** Patterns for the names of the functions that tell a bot's file from a helper. None means `move`. */
  readonly botFunctions?: readonly string[];
  /** The budget of a bot's call, if it is not `BOT_LIMITS.callSteps`. */
  readonly callSteps?: number;
  /** Whether an entrant may be a web server's address. */
  readonly takesServers?: boolean;
  /** Pairs play matches of several rounds. */
  readonly hasMatches?: boolean;
  /** A game of two players whose rules are our own, and which can have the two-player page. */
  readonly twoPlayer?: TwoPlayerGame;

  readonly settings: readonly Setting[];
  /** Fills in the defaults, which the page and the command must share to give the same table. */
  termsOf(common: Terms, chosen: Chosen): Own;
  /** The value of each setting that the page lists. */
  chosenIn(terms: Own): Chosen;
  /** The most entrants in one game. */
  seats(terms: Own): number;

  /** Plays a fixture to its end. */
  play(terms: Own, fixture: Fixture, participants: readonly Participant[], tools: RefereeTools): Promise<Play>;
  /** How a stored play is checked. */
  readonly playSchema: v.GenericSchema<unknown, Play>;
  /** A fixture's result as a file that the page opens, for `--replays`. */
  replayFile?(terms: Own, entrants: readonly Entrant[], played: Played<Play>): Promise<string>;

  /** A fixture's games as lines of `--record`, where there is more to say than each seat's `outcome`. */
  recordOf?(played: Played<Play>, names: readonly string[]): object[];

  /** Each entrant's columns, and what it is ranked by, from any of the results in the order of their fixtures. */
  score(terms: Own, entrants: number, results: readonly Played<Play>[], onMeeting: OnMeeting): Score[];
  /** Columns that mean nothing under these terms. Programs still get them. */
  idleColumns?(terms: Own): readonly string[];
  /** What a reader of the table should be told beside it. */
  remarks?(terms: Own, entrants: readonly Entrant[], results: readonly Played<Play>[]): string[];
  /** The game and the move, counted from 0, in which an entrant threw most away. */
  worstMove?(
    entrant: number,
    results: readonly Played<Play>[],
  ): { fixture: number; round: number; move: number } | undefined;
  /** How a game went for a seat, to follow its name. `round` counts within a match. */
  outcome(played: Played<Play>, round: number, seat: number): string;
}
