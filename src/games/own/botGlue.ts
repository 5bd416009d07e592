// What runs beside a bot that plays a course's game. It has its own copy of the rules, and is sent each state afresh.
import type { Glue, NamedSource } from "../bot";

/** The rules' module has this name in every interpreter, so that a pickled state's classes are found. */
export const RULES_MODULE = "course_rules";

const JAVASCRIPT = `
const { start, moves, play, player, value, estimate, show } = ${RULES_MODULE};
const game = { start, moves, play, player, value, estimate, show };
const move = bot.move;

function answer(state) {
  const chosen = move(game, JSON.parse(state));
  const isJson = ["string", "boolean", "object"].includes(typeof chosen) || Number.isFinite(chosen);
  return isJson ? { move: chosen } : { shown: String(chosen) };
}
`;

const PYTHON = `
import json, pickle

names = ["start", "moves", "play", "player", "value", "estimate", "show"]
game = Record((name, getattr(${RULES_MODULE}, name, None)) for name in names)
game.moves = lambda state: list(${RULES_MODULE}.moves(state))
move = getattr(bot, "move", None)

def answer(state):
    chosen = move(game, pickle.loads(bytes.fromhex(state)))
    try:
        return {"move": json.loads(json.dumps(chosen, allow_nan=False)), "shown": repr(chosen)}
    except (TypeError, ValueError):
        return {"shown": repr(chosen)}
`;

/** `move` is left out of an answer that is not JSON. */
export interface BotAnswer {
  readonly move?: unknown;
  readonly shown?: string;
}

export function glueFor({ name, source, language }: NamedSource): Glue {
  return {
    sources: { javascript: JAVASCRIPT, python: PYTHON },
    beside: { [RULES_MODULE]: { path: `rules/${name}`, source, language } },
  };
}
