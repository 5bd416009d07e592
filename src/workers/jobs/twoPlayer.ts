// The jobs of the two-player page, for any game.
import { seeded } from "../../common/random";
import { isBotChoice } from "../../games/bot";
import { gameNamed } from "../../games/table";
import type { Mark, Player, Position, Rules, TwoPlayerGame } from "../../games/twoPlayer/game";
import { moverIn, promisingFirst } from "../../games/twoPlayer/moves";
import { loadCast } from "../../games/twoPlayer/players";
import { searchVerdicts, type Verdict } from "../../games/twoPlayer/verdicts";
import type { Job } from "../../search/job";
import { type MinimaxObserver, type MinimaxResult, minimax } from "../../search/minimax";
import { MinimaxRecorder, type MinimaxTrace } from "../../search/minimaxTrace";
import type { Context } from "./context";

/** The most nodes that are recorded or counted. The whole tree of tic-tac-toe has 549,946. */
const MOST_NODES = 2_000_000;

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
export async function reply(
  { game: name, opponent, seed, games }: Meeting & { seed: number },
  { bots }: Context,
): Promise<{ move: number; logs: string[] }> {
  const game = twoPlayerGame(name);
  const random = seeded(seed, games.length, games[games.length - 1].moves.length);
  const player = (await loadCast(game))(opponent, bots, seed, 0, random);
  return { move: player.choose(teach(game.rules, player, games)), logs: bots.takeLogs() };
}

export interface Commentary {
  readonly verdicts: Readonly<Record<Position, readonly Verdict[] | undefined>>;
  /** Why the opponent would make the move that led to each position. */
  readonly reasons: Readonly<Record<Position, string | undefined>>;
  readonly opponent: string;
  readonly learned?: unknown;
}

/** `games` are the earlier ones, and `positions` and `moves` those of the game on show. */
export async function* comment({
  game: name,
  opponent,
  games,
  positions,
  moves,
}: Meeting & { positions: readonly Position[]; moves: readonly number[] }): AsyncGenerator<void, Commentary, void> {
  const { rules, loadPlayers } = twoPlayerGame(name);
  const player = isBotChoice(opponent) ? undefined : (await loadPlayers())(opponent, seeded(0));
  if (player?.watch) teach(rules, player, games);
  const verdicts: Record<Position, Verdict[] | undefined> = {};
  for (const position of positions) verdicts[position] = yield* searchVerdicts(rules, position);
  const reasons = Object.fromEntries(
    moves.map((move, at) => [positions[at + 1], player?.explain?.(positions[at], move)]),
  );
  return { verdicts, reasons, opponent, learned: player?.learned };
}

export interface GameSearch {
  readonly game: string;
  readonly position: Position;
  readonly prunes: boolean;
  readonly ordersMoves: boolean;
  readonly depth: number;
}

export interface GameSearchResult extends GameSearch {
  readonly trace: MinimaxTrace;
  readonly nodes: number;
}

function searchOf(
  { game, position, prunes, ordersMoves, depth }: GameSearch,
  observer?: MinimaxObserver,
): Job<number, MinimaxResult> {
  const { rules } = twoPlayerGame(game);
  return minimax(
    ordersMoves ? promisingFirst(rules) : rules,
    position,
    { prunes, depth },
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

/** The size of a search that is not on show, to set beside the one that is. */
export function countNodes(input: GameSearch): Job<number, MinimaxResult> {
  return searchOf(input);
}
