import type { SnakeServer } from "../../games/snake/battlesnake";
import { createSandbox } from "../../sandbox/sandbox";
import type { Play, Played, Task } from "../results";
import { playBoard } from "./puzzle";
import { OWN_BOT, Seat } from "./seat";
import { playSnake } from "./snake";
import { playMatch } from "./tictactoe";

/** What a fixture needs of the thread that it is played on. */
export interface Venue {
  /** Names the seat whose code runs from now on, or none. It comes again a few times a second while that code is well. */
  pulse(seat: number | undefined): void;
  /** The interpreter. Without it, each sandbox compiles its own. */
  readonly wasm?: WebAssembly.Module;
  /** Only the command can reach an address. */
  connect?(url: string): SnakeServer;
}

/** Plays one fixture to its end without a pause, so it belongs in a worker that can be ended. */
export async function playTask(task: Task, venue: Venue): Promise<Played> {
  let running: number | undefined;
  function announce(seat: number | undefined): void {
    if (seat !== running) venue.pulse(seat);
    running = seat;
  }

  const seats = await Promise.all(
    task.seats.map(async ({ entrant, bar }, seat) => {
      if (entrant.kind !== "code" || bar) return new Seat(entrant, bar, undefined, () => announce(undefined));
      const code = { kind: task.terms.game, name: entrant.name, source: entrant.source };
      const bots = await createSandbox({ [OWN_BOT]: code }, () => venue.pulse(seat), venue.wasm);
      return new Seat(entrant, bar, bots, () => announce(seat));
    }),
  );
  const play = await playGame(task, seats, venue, () => announce(undefined));
  return { ...play, fixture: task.fixture, conduct: seats.map(({ conduct }) => conduct) };
}

async function playGame({ terms, fixture }: Task, seats: Seat[], venue: Venue, onWait: () => void): Promise<Play> {
  switch (terms.game) {
    case "tictactoe":
      return { game: "tictactoe", rounds: playMatch(terms, fixture, seats) };
    case "snake":
      return { game: "snake", lives: await playSnake(terms, fixture, seats, { connect: venue.connect, onWait }) };
    case "puzzle":
      return { game: "puzzle", attempt: playBoard(terms, fixture, seats[0]) };
  }
}
