// What the entry points of the two-player games share.
import type { Rules, TwoPlayerGame } from "../games/twoPlayer/game";
import { solverOf } from "../games/twoPlayer/solving";
import { within } from "../search/job";
import { BUDGET_OPTIONS, checkOptions, refuse, unwrapped } from "./checks";
import { runAside } from "./jobs";
import type { Budgeted, Game, Solution } from "./types";

/** Its states are positions in the game's notation. */
export function gameOf(rules: Rules): Game<string, number> {
  const read = (position: string): string => unwrapped(rules.parsePosition(position), position);
  return {
    start: rules.makePosition(rules.start),
    moves: (position) => [...rules.moves(read(position))],
    play(written, move) {
      const position = read(written);
      const legal = rules.moves(position);
      if (!legal.includes(move)) refuse("A move", `one of [${legal}]`, move);
      return rules.makePosition(rules.play(position, move));
    },
    player: (position) => (rules.isMaximising(read(position)) ? "max" : "min"),
    value: (position) => rules.score(read(position)),
  };
}

export async function solvePosition(
  game: Pick<TwoPlayerGame, "rules" | "loadSolver">,
  written: string,
  options: Budgeted,
): Promise<Solution> {
  checkOptions(options, BUDGET_OPTIONS);
  const position = unwrapped(game.rules.parsePosition(written), written);
  const solver = await solverOf(game);
  let wasAsked = false;
  const shouldStop = (): boolean => {
    wasAsked = options.shouldStop?.() ?? false;
    return wasAsked;
  };
  const solved = await runAside(within(solver.solve(position), options.maxNodes ?? Infinity), { shouldStop });
  return solved?.value ?? { score: null, moves: null, stopped: wasAsked ? "asked" : "out-of-nodes" };
}
