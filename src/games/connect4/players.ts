import { pick, type Random } from "../../common/random";
import { finish, type Job, reporting, within } from "../../search/job";
import { mcts } from "../../search/mcts";
import { minimax } from "../../search/minimax";
import type { Player, Position, Thought } from "../twoPlayer/game";
import { moverIn, other } from "../twoPlayer/moves";
import { lookUp } from "./bookLookup";
import { drop, MIDDLE_FIRST, openColumns } from "./grid";
import { moveFor, QUICK_NODES, SURE_FROM } from "./perfect";
import { gridOf, ON_GRIDS, RULES } from "./rules";
import { FourSolver } from "./solver/solver";

type Thinker = (position: Position, random: Random) => Job<unknown, Thought>;

const PLAYOUTS = 3000;
/** From this many stones on, `perfect` also takes the quickest win and the slowest loss. */
const EXACT_FROM = 20;

function tactics(position: Position, random: Random): number {
  const grid = gridOf(position);
  const mover = moverIn(RULES, position);
  const fours = [mover, other(mover)].flatMap((mark) =>
    openColumns(grid).filter((column) => drop(grid, column, mark).winner),
  );
  return fours[0] ?? pick(openColumns(grid), random);
}

function lookingAhead(depth: number): Thinker {
  return function* (position, random) {
    // The move that is tried first wins a tie, so that not every game is the same.
    const firstLine = [pick(openColumns(gridOf(position)), random)];
    return {
      move: (yield* minimax(ON_GRIDS, gridOf(position), { prunes: true, depth, firstLine })).line?.[0] as number,
    };
  };
}

let solver: FourSolver | undefined;

/** None if every move loses. */
function* keepOutcome(own: FourSolver, position: Position): Job<number, number | undefined> {
  return (yield* moveFor(own, position, 1)) ?? (yield* moveFor(own, position, 0));
}

function* perfect(position: Position, random: Random): Job<unknown, Thought> {
  const known = lookUp(position)?.move;
  if (known) return { move: known };
  solver ??= new FourSolver();

  if (position.length >= EXACT_FROM) {
    const columns = openColumns(gridOf(position), MIDDLE_FIRST);
    const replies: number[] = [];
    for (const column of columns) replies.push((yield* solver.solve(position + column)).score);
    return { move: columns[replies.indexOf(Math.min(...replies))] };
  }

  // A guess must not depend on what the table happens to hold, or a league would not repeat.
  const mayGuess = position.length < SURE_FROM;
  if (mayGuess) solver.forget();
  const found = yield* within(keepOutcome(solver, position), mayGuess ? QUICK_NODES : Infinity);
  if (found?.value) return { move: found.value };
  const guess = yield* lookingAhead(8)(position, random);
  return found ? guess : { ...guess, remark: "It is unsure this early, so that is its best guess." };
}

const THINKERS: Record<string, Thinker> = {
  depth2: lookingAhead(2),
  depth4: lookingAhead(4),
  depth8: lookingAhead(8),
  *mcts(position, random) {
    return { move: (yield* mcts(ON_GRIDS, gridOf(position), { playouts: PLAYOUTS }, random)).move as number };
  },
  perfect,
};

export function createPlayer(name: string, random: Random): Player {
  if (name === "random") return { choose: (position) => pick(RULES.moves(position), random) };
  if (name === "tactics") return { choose: (position) => tactics(position, random) };
  const think = (position: Position): Job<void, Thought> => reporting(THINKERS[name](position, random), () => {});
  return { think, choose: (position) => finish(think(position)).move };
}
