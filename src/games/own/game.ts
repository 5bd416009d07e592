// A rules file as a game that can be played.
import type { NamedSource, RunningBot, RunRules } from "../bot";
import type { MatchGame, Position } from "../twoPlayer/game";
import { type BotAnswer, glueFor } from "./botGlue";
import { OWN_LIMITS } from "./limits";
import { createPlayer } from "./players";
import { Referee } from "./referee";
import { tryRules } from "./trial";

/** A built-in player may spend this share of a bot's budget on a move, so that a league with all of them stays quick. */
const SHARE_FOR_BUILT_INS = 0.25;
/** What it costs, beside the rules' own work, to ask the interpreter about a state. */
const STEPS_TO_ASK = 1500;

export interface OwnGame extends MatchGame {
  readonly rules: Referee;
}

/** The last file that passed its trial on this thread. */
let tried: { readonly source: string; readonly stepsAState: number } | undefined;

/** Each game that is opened has a fresh interpreter, so that nothing which the rules remember lasts. */
export async function openGame(file: NamedSource, runRules: RunRules, budget = 1): Promise<OwnGame> {
  if (tried?.source !== file.source)
    tried = { source: file.source, stepsAState: tryRules(await Referee.open(file, runRules)) };
  const rules = await Referee.open(file, runRules);
  const affordableNodes = Math.ceil((SHARE_FOR_BUILT_INS * OWN_LIMITS.callSteps) / (tried.stepsAState + STEPS_TO_ASK));

  function askBot(bot: RunningBot, position: Position): number {
    const answer = (bot.ask("answer", rules.stateIn(position)) ?? {}) as BotAnswer;
    const place = answer.move === undefined ? -1 : rules.placeOf(answer.move, position);
    if (place >= 0) return place;
    const shown = answer.shown ?? JSON.stringify(answer.move);
    throw bot.reject({ shown }, `which is none of game.moves(state) after ${position.length} moves`);
  }

  return {
    rules,
    affordableNodes,
    askBot,
    glue: glueFor(file),
    loadPlayers: async () => (name, random) => createPlayer(rules, budget * affordableNodes, name, random),
  };
}

/** A game's moves as the file gives them. Each is checked as in the trial, which may not have met its state. */
export function nameMoves(rules: Referee, moves: readonly number[]): unknown[] {
  let position = rules.start;
  return moves.map((move) => {
    rules.check(position, move);
    const named = rules.namedMoves(position)[move];
    position = rules.play(position, move);
    return named;
  });
}
