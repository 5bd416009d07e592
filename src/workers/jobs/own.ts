import { seeded } from "../../common/random";
import { ok, type Result } from "../../common/result";
import { openGame } from "../../games/own/game";
import type { Referee } from "../../games/own/referee";
import { rulesIn } from "../../games/own/rulesFile";
import type { Mark, Position } from "../../games/twoPlayer/game";
import { moverIn, outcomeIn, parseMoves, playAll, positionAfter } from "../../games/twoPlayer/moves";
import { loadCast } from "../../games/twoPlayer/players";
import type { Context } from "./context";

export interface OwnGameSoFar {
  readonly rulesFile: string;
  /** As `makeMoves` writes them. */
  readonly moves: string;
}

/** One position, as a person sees it. */
export interface Frame {
  readonly drawing: string;
  /** The legal moves, in words. */
  readonly choices: readonly string[];
  readonly mover: Mark;
  readonly outcome?: Mark | "draw";
}

function frameOf(rules: Referee, position: Position): Frame {
  const choices = rules.namedMoves(position).map((move) => (move === null ? "pass" : move));
  return {
    drawing: rules.drawing(position),
    choices: choices.map((move) => (typeof move === "string" ? move : JSON.stringify(move))),
    mover: moverIn(rules, position),
    outcome: outcomeIn(rules, position),
  };
}

/** The start, and the position after each move. */
export async function showOwnGame({ rulesFile, moves }: OwnGameSoFar, { bots }: Context): Promise<Result<Frame[]>> {
  const { rules } = await openGame(rulesIn(rulesFile), bots.runRules);
  const positions = playAll(rules, rules.start, parseMoves(moves));
  return positions.ok ? ok(positions.value.map((position) => frameOf(rules, position))) : positions;
}

export interface OwnTurn extends OwnGameSoFar {
  readonly opponent: string;
  readonly seed: number;
}

export async function replyInOwnGame(turn: OwnTurn, { bots }: Context): Promise<{ move: number; logs: string[] }> {
  const game = await openGame(rulesIn(turn.rulesFile), bots.runRules);
  const moves = parseMoves(turn.moves);
  const player = (await loadCast(game))(turn.opponent, bots, turn.seed, 0, seeded(turn.seed, moves.length));
  return { move: player.choose(positionAfter(game.rules, moves)), logs: bots.takeLogs() };
}
