import { printable } from "../common/text";
import { type BotChoice, BotError, type Bots, NO_BOTS } from "../games/bot";
import type { BotServer, Conduct, Entrant, Exclusion, Participant } from "../games/descriptor";
import { STUCK } from "../sandbox/watchdog";
import { LEAGUE_LIMITS } from "./league";

export const OWN_BOT: BotChoice = "bot:entrant";

/** An entrant in one fixture, with its own sandbox and the record of its faults. */
export class Contestant implements Participant {
  readonly name: string;
  readonly choice: string;
  private fault: string | undefined;
  private strikes = 0;

  constructor(
    entrant: Entrant,
    private readonly excluded: Exclusion | undefined,
    readonly bots: Bots = NO_BOTS,
    private readonly onEnter: () => void = () => {},
    readonly server?: BotServer,
  ) {
    this.name = entrant.name;
    this.choice = entrant.kind === "built-in" ? entrant.choice : OWN_BOT;
    if (excluded === "stuck") this.blame(`${entrant.name} ${STUCK}`, LEAGUE_LIMITS.strikes);
  }

  get isOut(): boolean {
    return this.excluded !== undefined || this.strikes >= LEAGUE_LIMITS.strikes;
  }

  get conduct(): Conduct {
    const { excluded, fault, strikes } = this;
    return { ...(excluded && { excluded }), ...(fault && { fault }), strikes, budgetUsed: this.bots.budgetUsed() };
  }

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
