// A course's rules, running in a sandbox of their own, as the `Rules` that the searches and the league know.
import { keyOf } from "../../common/json";
import { range } from "../../common/range";
import { figure, listed } from "../../common/words";
import { type NamedSource, RulesError, type RunningBot, type RunRules } from "../bot";
import type { PlainRules, Position } from "../twoPlayer/game";
import { RULES_MODULE } from "./botGlue";
import { OWN_LIMITS } from "./limits";
import { REFEREE_GLUE } from "./refereeGlue";
import { lineOf, MEMBERS } from "./rulesFile";

/** Above any estimate, and low enough that a move more or less still shows in it. */
const WIN = 2e15;
const MOST_REMEMBERED = 50_000;

type Side = "max" | "min";
interface Turn {
  readonly moves: readonly number[];
  readonly side: Side;
  /** What the rules make of the state, once they have been asked. Playouts end in the same states again and again. */
  worth?: number;
}
interface Fault {
  readonly member: string;
  readonly text: string;
  readonly line?: number;
}

/**
 * A move is its place among the legal ones, and a position is a character for each move so far. Whoever makes the first
 * move maximises here, whichever side the file calls that player.
 */
export class Referee implements PlainRules {
  readonly start: Position = "";
  readonly longest = OWN_LIMITS.movesInAGame;
  /** The line whose states the interpreter holds. */
  private line: Position = "";
  private readonly turns = new Map<Position, Turn>();

  private constructor(
    readonly file: NamedSource,
    private readonly running: Pick<RunningBot, "ask">,
  ) {}

  static async open(file: NamedSource, runRules: RunRules): Promise<Referee> {
    const main = `${RULES_MODULE}.${file.language === "python" ? "py" : "js"}`;
    const code = { ...file, folder: { main, files: {} }, callSteps: OWN_LIMITS.callSteps };
    const referee = new Referee(file, await runRules(code, "answer", REFEREE_GLUE));
    referee.checkMembers();
    return referee;
  }

  // The searches take these as plain functions, so they are bound.
  readonly moves = (position: Position): readonly number[] => this.turnIn(position).moves;

  readonly play = (position: Position, move: number): Position => position + String.fromCharCode(move);

  readonly isMaximising = (position: Position): boolean => this.turnIn(position).side === this.turnIn("").side;

  readonly score = (position: Position): number => {
    if (position.length === this.longest && this.goesOn(position)) return 0;
    const turn = this.turnIn(position);
    turn.worth ??= this.ask<number>("worth", position);
    const worth = turn.worth * (this.turnIn("").side === "max" ? 1 : -1);
    return turn.moves.length > 0 ? worth : Math.sign(worth) * (WIN - position.length);
  };

  /** Whether the rules would let a game go on, though it may be too long for us. */
  goesOn(position: Position): boolean {
    return this.ask<[number]>("turn", position)[0] > 0;
  }

  /** The legal moves as the file gives them. */
  namedMoves(position: Position): unknown[] {
    return this.moves(position).length > 0 ? this.ask("moves", position) : [];
  }

  /** -1 if it is not legal. */
  placeOf(move: unknown, position: Position): number {
    return this.namedMoves(position).map(keyOf).indexOf(keyOf(move));
  }

  /** A text from which a bot's glue makes its own copy of the state. */
  stateIn(position: Position): string {
    return this.ask("state", position);
  }

  drawing(position: Position): string {
    return this.ask<string>("drawing", position).slice(0, OWN_LIMITS.drawingCharacters);
  }

  /** Calls each function on a state, and `play` with a move, and throws if one breaks its promise. */
  check(position: Position, move = 0): void {
    this.ask("check", position, move);
  }

  /** The steps that it takes a search to visit each state on the way to a position. */
  stepsOnTheWayTo(position: Position): number {
    return this.ask<number>("cost", position) * OWN_LIMITS.callSteps;
  }

  blame({ member, text, line }: Fault): RulesError {
    const at = line ?? lineOf(member, this.file);
    return new RulesError(`${this.file.name}${at ? `, line ${at}` : ""}: ${member} ${text}`);
  }

  private checkMembers(): void {
    const members = this.ask<Record<string, "missing" | "function" | "data">>("members", "");
    const missing = MEMBERS.filter((member) => members[member] === "missing");
    if (missing.length > 0)
      throw new RulesError(
        `${this.file.name} does not define ${missing.length === MEMBERS.length ? "a game" : listed(missing)}. Rules need ${listed(MEMBERS)}.`,
      );
    for (const [member, kind] of Object.entries(members)) {
      if (member === "start" && kind === "function")
        throw this.blame({ member, text: "must be the first state itself, not a function." });
      if (member !== "start" && kind === "data") throw this.blame({ member, text: "must be a function." });
    }
  }

  private turnIn(position: Position): Turn {
    const known = this.turns.get(position);
    if (known) return known;
    const [count, side] = this.ask<[number, Side]>("turn", position);
    if (count > OWN_LIMITS.movesInAState)
      throw this.blame({
        member: "moves",
        text: `returns ${figure(count)} moves, and ${figure(OWN_LIMITS.movesInAState)} are the most.`,
      });
    if (this.turns.size >= MOST_REMEMBERED) this.turns.clear();
    const turn = { moves: range(position.length < this.longest ? count : 0), side };
    this.turns.set(position, turn);
    return turn;
  }

  private ask<Value>(question: string, position: Position, detail = 0): Value {
    let kept = 0;
    while (kept < position.length && position[kept] === this.line[kept]) kept++;
    const added = range(position.length - kept).map((at) => position.charCodeAt(kept + at));
    this.line = position;
    const reply = this.running.ask("answer", question, kept, added, detail) as { value: Value; fault?: Fault };
    if (reply.fault) throw this.blame(reply.fault);
    return reply.value;
  }
}
