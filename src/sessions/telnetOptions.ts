import { DO, DONT, IAC, type TelnetCommand, WILL, WONT } from "./telnet";

type State = "off" | "asked" | "on";

interface Side {
  /** The options that may be on. Any other is off for good. */
  readonly states: Map<number, State>;
  readonly yes: number;
  readonly no: number;
}

export interface Policy {
  /** What we turn on at our end if asked, and what we let the peer turn on at its end. */
  readonly ours: readonly number[];
  readonly theirs: readonly number[];
}

/**
 * Answers a peer's offers and requests by RFC 1143's method: only a wish to change an option is answered, so two ends
 * never answer each other for ever. We never ask for an option to be turned off, which leaves three of its states.
 */
export class TelnetOptions {
  private readonly ours: Side;
  private readonly theirs: Side;

  constructor({ ours, theirs }: Policy) {
    const off = (options: readonly number[]): Side["states"] => new Map(options.map((option) => [option, "off"]));
    this.ours = { states: off(ours), yes: WILL, no: WONT };
    this.theirs = { states: off(theirs), yes: DO, no: DONT };
  }

  /** The bytes that offer (`WILL`) or request (`DO`) an option of the policy. */
  ask(verb: typeof WILL | typeof DO, option: number): number[] {
    (verb === WILL ? this.ours : this.theirs).states.set(option, "asked");
    return [IAC, verb, option];
  }

  /** The bytes to send back, if any. */
  answer({ verb, option }: Extract<TelnetCommand, { kind: "option" }>): number[] {
    const { states, yes, no } = verb === DO || verb === DONT ? this.ours : this.theirs;
    const isWanted = verb === DO || verb === WILL;
    const state = states.get(option);
    if (!state) return isWanted ? [IAC, no, option] : [];
    states.set(option, isWanted ? "on" : "off");
    if (state === "off" && isWanted) return [IAC, yes, option];
    return state === "on" && !isWanted ? [IAC, no, option] : [];
  }
}
