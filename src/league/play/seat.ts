import { printable } from "../../common/text";
import { type BotChoice, BotError, type Bots, NO_BOTS } from "../../games/bot";
import { STUCK } from "../../sandbox/watchdog";
import { type Entrant, LEAGUE_LIMITS } from "../league";
import type { Bar, Conduct } from "../results";

export const OWN_BOT: BotChoice = "bot:entrant";

/** An entrant in one fixture, with its own sandbox and the record of its faults. */
export class Seat {
  private fault: string | undefined;
  private strikes = 0;

  constructor(
    readonly entrant: Entrant,
    private readonly bar: Bar | undefined,
    readonly bots: Bots = NO_BOTS,
    private readonly onEnter: () => void = () => {},
  ) {
    if (bar === "stuck") this.blame(`${entrant.name} ${STUCK}`, LEAGUE_LIMITS.strikes);
  }

  get isOut(): boolean {
    return this.bar !== undefined || this.strikes >= LEAGUE_LIMITS.strikes;
  }

  get conduct(): Conduct {
    const { bar, fault, strikes } = this;
    return { ...(bar && { bar }), ...(fault && { fault }), strikes, budgetUsed: this.bots.budgetUsed() };
  }

  /** What to give the `cast` functions, with `bots`. */
  choice<Name extends string>(): Name | BotChoice {
    return this.entrant.kind === "built-in" ? (this.entrant.choice as Name) : OWN_BOT;
  }

  /** Runs the entrant's code. No value means that it forfeits. */
  attempt<Value>(run: () => Value): Value | undefined {
    if (this.isOut) return undefined;
    this.onEnter();
    try {
      return run();
    } catch (error) {
      if (!(error instanceof BotError)) throw error;
      this.blame(error.message, Number(error.isRunaway));
      return undefined;
    }
  }

  blame(fault: string, strikes = 0): void {
    this.fault ??= printable(fault.replace(/\s+/g, " "));
    this.strikes += strikes;
  }
}
