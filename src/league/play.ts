import { callStepsIn } from "../games/bot";
import type { BotServer, Entrant, Exclusion, Fixture, GameDescriptor, Played, Terms } from "../games/descriptor";
import type { Thread } from "../sandbox/runtime";
import { createSandbox, rulesRunner } from "../sandbox/sandbox";
import { Contestant, OWN_BOT } from "./participant";

/** What a referee is sent. It survives JSON. */
export interface Assignment {
  readonly terms: Terms;
  readonly fixture: Fixture;
  readonly seats: readonly { readonly entrant: Entrant; readonly excluded?: Exclusion }[];
}

/** Stands for a seat while a user's rules run. */
export const RULES_SEAT = -1;

/** What a fixture needs of the thread that it is played on. */
export interface RefereeThread extends Omit<Thread, "pulse"> {
  /** Names the seat whose code runs from now on, or none. It comes again a few times a second while that code is well. */
  pulse(seat: number | undefined): void;
  /** Only the command can reach an address. */
  connect?(url: string): BotServer;
}

/** Plays one fixture to its end without a pause, so it belongs in a worker that can be ended. */
export async function playFixture(
  game: GameDescriptor,
  { terms, fixture, seats }: Assignment,
  thread: RefereeThread,
): Promise<Played> {
  let running: number | undefined;
  function announce(seat: number | undefined): void {
    if (seat !== running) thread.pulse(seat);
    running = seat;
  }

  async function admit({ entrant, excluded }: Assignment["seats"][number], seat: number): Promise<Contestant> {
    if (entrant.kind === "code" && !excluded) {
      const bots = await createSandbox(
        { [OWN_BOT]: { ...entrant, callSteps: callStepsIn(game, terms.budget) } },
        { ...thread, pulse: () => thread.pulse(seat) },
      );
      return new Contestant(entrant, excluded, bots, () => announce(seat));
    }
    const server = entrant.kind === "server" && !excluded ? thread.connect?.(entrant.url) : undefined;
    return new Contestant(entrant, excluded, undefined, () => announce(undefined), server);
  }

  const contestants = await Promise.all(seats.map(admit));
  const play = await game.play(terms, fixture, contestants, {
    onWait: () => announce(undefined),
    runRules: rulesRunner({ ...thread, pulse: () => thread.pulse(RULES_SEAT) }, () => announce(RULES_SEAT)),
  });
  return { game: game.name, ...play, fixture, conduct: contestants.map(({ conduct }) => conduct) };
}
