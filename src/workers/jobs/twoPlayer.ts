// The jobs of the two-player page, for any game.
import { seeded } from "../../common/random";
import { isBotChoice } from "../../games/bot";
import { gameNamed } from "../../games/table";
import type { Mark, Player, Position, Rules, TwoPlayerGame } from "../../games/twoPlayer/game";
import { moverIn, promisingFirst } from "../../games/twoPlayer/moves";
import { loadCast } from "../../games/twoPlayer/players";
import { reviewGame, searchVerdicts, solverOf } from "../../games/twoPlayer/solving";
import type { Review, Verdict } from "../../games/twoPlayer/verdicts";
import { type Job, reporting } from "../../search/job";
import { mcts, type Playout } from "../../search/mcts";
import { type MinimaxObserver, type MinimaxResult, minimax } from "../../search/minimax";
import { MinimaxRecorder, type MinimaxTrace } from "../../search/minimaxTrace";
import type { Context } from "./context";

/** The most nodes that are recorded or counted. The whole tree of tic-tac-toe has 549,946. */
export const MOST_NODES = 2_000_000;

export interface PlayedGame {
  /** The person's mark. */
  readonly you: Mark;
  readonly start: Position;
  readonly moves: readonly number[];
}

interface Meeting {
  readonly game: string;
  readonly opponent: string;
  readonly games: readonly PlayedGame[];
}

const twoPlayerGame = (name: string): TwoPlayerGame => gameNamed(name).twoPlayer as TwoPlayerGame;

/** A learner is taught all the games anew, so what it knows survives a stop or a reload. Returns the last position. */
function teach(rules: Rules, player: Player, games: readonly PlayedGame[]): Position {
  let position = rules.start;
  for (const { you, start, moves } of games) {
    position = start;
    for (const move of moves) {
      if (moverIn(rules, position) === you) player.watch?.(position, move);
      position = rules.play(position, move);
    }
  }
  return position;
}

/** The opponent's move in the last of the games. */
export async function* reply(
  { game: name, opponent, seed, games }: Meeting & { seed: number },
  { bots }: Context,
): AsyncGenerator<void, { move: number; logs: string[] }, void> {
  const game = twoPlayerGame(name);
  const random = seeded(seed, games.length, games[games.length - 1].moves.length);
  const player = (await loadCast(game))(opponent, bots, seed, 0, random);
  const position = teach(game.rules, player, games);
  const { move, remark } = player.think ? yield* player.think(position) : { move: player.choose(position) };
  return { move, logs: remark ? [remark] : bots.takeLogs() };
}

export interface Commentary {
  /** Why the opponent would make the move that led to each position. */
  readonly reasons: Readonly<Record<Position, string | undefined>>;
  readonly opponent: string;
  readonly learned?: unknown;
}

/** `games` are the earlier ones, and `positions` and `moves` those of the game on show. */
export async function comment({
  game: name,
  opponent,
  games,
  positions,
  moves,
}: Meeting & { positions: readonly Position[]; moves: readonly number[] }): Promise<Commentary> {
  const { rules, loadPlayers } = twoPlayerGame(name);
  const player = isBotChoice(opponent) ? undefined : (await loadPlayers())(opponent, seeded(0));
  if (player?.watch) teach(rules, player, games);
  const reasons = Object.fromEntries(
    moves.map((move, at) => [positions[at + 1], player?.explain?.(positions[at], move)]),
  );
  return { reasons, opponent, learned: player?.learned };
}

export async function* judge({
  game: name,
  position,
}: {
  game: string;
  position: Position;
}): AsyncGenerator<Verdict[], Verdict[], void> {
  const game = twoPlayerGame(name);
  return yield* searchVerdicts(game.rules, await solverOf(game), position);
}

export async function* review({
  game,
  positions,
}: {
  game: string;
  positions: readonly Position[];
}): AsyncGenerator<number, Review, void> {
  return yield* reviewGame(await solverOf(twoPlayerGame(game)), positions);
}

export interface GameSearch {
  readonly game: string;
  readonly position: Position;
  readonly prunes: boolean;
  readonly ordersMoves: boolean;
  readonly depth: number;
  /** One of the game's `evaluations`. */
  readonly evaluation?: string;
}

export interface GameSearchResult extends GameSearch {
  readonly trace: MinimaxTrace;
  readonly nodes: number;
}

function searchOf(
  { game, position, prunes, ordersMoves, depth, evaluation = "", remembers }: GameSearch & { remembers?: boolean },
  observer?: MinimaxObserver,
): Job<number, MinimaxResult> {
  const { rules } = twoPlayerGame(game);
  return minimax(
    { ...(ordersMoves ? promisingFirst(rules) : rules), score: rules.evaluations?.[evaluation] ?? rules.score },
    position,
    { prunes, depth, remembers },
    { nodes: MOST_NODES },
    observer,
  );
}

/** Null if the search has too many nodes to record. */
export function* searchGame(input: GameSearch): Job<number, GameSearchResult | null> {
  const recorder = new MinimaxRecorder();
  const { outcome, nodes } = yield* searchOf(input, recorder);
  return outcome === "out-of-nodes" ? null : { ...input, nodes, trace: recorder.trace };
}

/** Each adds one idea to the last. */
const REFINEMENTS = [
  { prunes: false, ordersMoves: false },
  { prunes: true, ordersMoves: false },
  { prunes: true, ordersMoves: true },
  { prunes: true, ordersMoves: true, remembers: true },
];

/** The nodes of minimax, of alpha-beta, with ordered moves, and with a table. Infinity stands for too many to count. */
export function* countNodes(
  input: Omit<GameSearch, "prunes" | "ordersMoves">,
): Job<readonly number[], readonly number[]> {
  const counts: number[] = [];
  for (const [at, refinement] of [...REFINEMENTS.entries()].reverse()) {
    const { outcome, nodes } = yield* reporting(searchOf({ ...input, ...refinement }), () => counts);
    counts[at] = outcome === "out-of-nodes" ? Infinity : nodes;
  }
  return counts;
}

export function* growTree(input: {
  game: string;
  position: Position;
  playouts: number;
  seed: number;
}): Job<number, Playout[]> {
  const { rules } = twoPlayerGame(input.game);
  const playouts: Playout[] = [];
  if (rules.moves(input.position).length === 0) return playouts;
  yield* mcts(rules, input.position, input, seeded(input.seed), (each) => playouts.push(each));
  return playouts;
}
