// What runs beside the referee's copy of a course's rules. `referee.ts` calls it, and the two languages answer alike.
//
// It keeps the states along one line of play. Each question first says how to get to its state: how many moves of the
// last line to keep, and which to add, each by its place among the legal ones. So no state has to leave the interpreter.
// An answer is `{ value }`, or `{ fault }` with the member that is to blame and, where it is known, the line.
import type { Glue } from "../bot";

const JAVASCRIPT = String.raw`
const { start, moves, play, player, value, estimate, show } = bot;
const states = [start];
const legal = [];
class Fault { constructor(member, text, line) { Object.assign(this, { member, text, line }); } }
const shown = (thing) => (typeof thing === "number" ? String(thing) : String(JSON.stringify(thing))).slice(0, 60);

function notJson(thing, depth = 0) {
  if (thing === null || typeof thing === "string" || typeof thing === "boolean") return;
  if (typeof thing === "number") return Number.isFinite(thing) ? undefined : String(thing);
  if (typeof thing !== "object") return thing === undefined ? "undefined" : "a " + typeof thing;
  if (depth > 100) return "itself, or over 100 levels";
  if (!Array.isArray(thing) && ![Object.prototype, null].includes(Object.getPrototypeOf(thing)))
    return "a " + thing.constructor?.name;
  for (const part of Array.isArray(thing) ? thing : Object.values(thing)) {
    const found = notJson(part, depth + 1);
    if (found) return found;
  }
}

function checkJson(member, thing, what) {
  const found = notJson(thing);
  const verb = Array.isArray(thing) || thing?.constructor === Object ? "holds " : "is ";
  if (found) throw new Fault(member, what + " that is not JSON: it " + verb + found + ".");
  return thing;
}

function lineThatChanges(run, text, rest) {
  let stack = "";
  const note = (act) => (...values) => ((stack ||= new Error().stack), act(...values));
  const watched = (thing) => Object(thing) !== thing || typeof thing === "function" ? thing : new Proxy(thing, {
    get: (target, key) => watched(target[key]), set: note(Reflect.set), deleteProperty: note(Reflect.deleteProperty),
  });
  try { run(watched(JSON.parse(text)), ...rest); } catch {}
  return Number(/course_rules\.js:(\d+)/.exec(stack)?.[1]) || undefined;
}

function carefully(member, state, ...rest) {
  const before = JSON.stringify(state);
  const result = bot[member](state, ...rest);
  if (JSON.stringify(state) === before) return result;
  throw new Fault(member, "changes the state that it is given. Change a copy.", lineThatChanges(bot[member], before, rest));
}

function movesAt(depth) {
  const found = legal[depth] ??= moves(states[depth]);
  if (!Array.isArray(found)) throw new Fault("moves", "returns " + shown(found) + ", not an array.");
  return found;
}

function reach(kept, added) {
  states.length = kept + 1;
  legal.length = Math.min(legal.length, kept + 1);
  for (const place of added) states.push(play(states.at(-1), movesAt(states.length - 1)[place]));
  return states.length - 1;
}

function numberFrom(member, state) {
  const number = bot[member](state);
  if (typeof number !== "number" || Number.isNaN(number)) throw new Fault(member, "returns " + shown(number) + ", not a number.");
  return Math.max(-1e15, Math.min(1e15, number));
}

const QUESTIONS = {
  members: () => Object.fromEntries(Object.entries({ start, moves, play, player, value, estimate, show }).map(
    ([name, member]) => [name, member === undefined ? "missing" : typeof member === "function" ? "function" : "data"])),
  turn(depth) {
    const count = movesAt(depth).length;
    const side = count === 0 ? "max" : player(states[depth]);
    if (side !== "max" && side !== "min") throw new Fault("player", "returns " + shown(side) + ', not "max" or "min".');
    return [count, side];
  },
  worth: (depth) => movesAt(depth).length === 0 ? numberFrom("value", states[depth]) : estimate ? numberFrom("estimate", states[depth]) : 0,
  moves: (depth) => checkJson("moves", movesAt(depth), "returns a move"),
  state: (depth) => JSON.stringify(states[depth]),
  drawing(depth) {
    const drawing = show ? show(states[depth]) : JSON.stringify(states[depth]);
    if (typeof drawing !== "string") throw new Fault("show", "returns " + shown(drawing) + ", not a text.");
    return drawing;
  },
  check(depth, place) {
    const state = depth === 0 ? checkJson("start", start, "is a state") : states[depth];
    const listed = JSON.stringify(carefully("moves", state));
    if (listed !== JSON.stringify(QUESTIONS.moves(depth))) throw new Fault("moves", "gives two answers for one state.");
    const isOver = legal[depth].length === 0;
    for (const member of isOver ? ["value", "show"] : ["player", "estimate", "show"]) if (bot[member]) carefully(member, state);
    if (isOver) return null;
    const next = () => JSON.stringify(checkJson("play", carefully("play", state, legal[depth][place]), "returns a state"));
    if (next() !== next()) throw new Fault("play", "gives two answers for one state and move.");
    return null;
  },
  cost(depth) {
    const before = remaining();
    for (let at = 0; at < depth; at++) play(states[at], legal[at][0]), moves(states[at]), player(states[at]), estimate?.(states[at]);
    return before - remaining();
  },
};

function answer(question, kept, added, detail) {
  try {
    return { value: QUESTIONS[question](reach(kept, added), detail) };
  } catch (fault) {
    if (fault instanceof Fault) return { fault };
    throw fault;
  }
}
`;

const PYTHON = `
import json, pickle, sys

given = vars(bot)
start, moves, play, player, estimate, show = map(given.get, ["start", "moves", "play", "player", "estimate", "show"])
states, legal = [start], []

class Fault(Exception):
    pass

def not_json(thing, depth=0):
    if thing is None or isinstance(thing, (str, int)):
        return None
    if isinstance(thing, float):
        return None if abs(thing) < float("inf") else repr(thing)
    if depth > 100:
        return "itself, or over 100 levels"
    if not isinstance(thing, (list, tuple, dict)):
        return f"a {type(thing).__name__}"
    if isinstance(thing, dict):
        for key in thing:
            if not isinstance(key, (str, int)):
                return f"the key {key!r:.30}"
    parts = thing.values() if isinstance(thing, dict) else thing
    return next(filter(None, (not_json(part, depth + 1) for part in parts)), None)

def check_json(member, thing, what):
    if found := not_json(thing):
        verb = "holds" if isinstance(thing, (list, tuple, dict)) else "is"
        raise Fault(member, f"{what} that is not JSON: it {verb} {found}.")
    return thing

def line_that_changes(run, state, rest):
    before, lines = repr(state), [None]
    def watch(frame, event, _):
        if repr(state) == before and frame.f_code.co_filename.endswith("course_rules.py"):
            lines.append(frame.f_lineno)
        return watch
    sys.settrace(watch)
    try:
        run(state, *rest)
    finally:
        sys.settrace(None)
    return lines[-1]

def carefully(member, state, *rest):
    before, saved = repr(state), pickle.dumps(state)
    result = listed(state) if member == "moves" else given[member](state, *rest)
    if repr(state) != before:
        line = line_that_changes(given[member], pickle.loads(saved), rest)
        raise Fault(member, "changes the state that it is given. Change a copy.", line)
    return result

def listed(state):
    found = moves(state)
    if isinstance(found, str) or not hasattr(found, "__iter__"):
        raise Fault("moves", f"returns {found!r:.60}, not a list.")
    return list(found)

def moves_at(depth):
    if len(legal) == depth:
        legal.append(listed(states[depth]))
    return legal[depth]

def reach(kept, added):
    del states[kept + 1:], legal[kept + 1:]
    for place in added:
        states.append(play(states[-1], moves_at(len(states) - 1)[place]))
    return len(states) - 1

def number_from(member, state):
    number = given[member](state)
    if isinstance(number, bool) or not isinstance(number, (int, float)) or number != number:
        raise Fault(member, f"returns {number!r:.60}, not a number.")
    return max(-1e15, min(1e15, number))

def members(*_):
    names = ["start", "moves", "play", "player", "value", "estimate", "show"]
    return {name: "missing" if name not in given else "function" if callable(given[name]) else "data" for name in names}

def turn(depth, _):
    count = len(moves_at(depth))
    side = player(states[depth]) if count else "max"
    if side != "max" and side != "min":
        raise Fault("player", f'returns {side!r:.60}, not "max" or "min".')
    return count, side

def worth(depth, _):
    if not moves_at(depth):
        return number_from("value", states[depth])
    return number_from("estimate", states[depth]) if estimate else 0

def checked_moves(depth, _):
    return check_json("moves", moves_at(depth), "returns a move")

def pickled(depth, _):
    return pickle.dumps(states[depth]).hex()

def drawing(depth, _):
    text = show(states[depth]) if show else json.dumps(states[depth], ensure_ascii=False)
    if not isinstance(text, str):
        raise Fault("show", f"returns {text!r:.60}, not a text.")
    return text

def check(depth, place):
    state = states[depth] if depth else check_json("start", start, "is a state")
    if carefully("moves", state) != checked_moves(depth, None):
        raise Fault("moves", "gives two answers for one state.")
    for member in ["player", "estimate", "show"] if legal[depth] else ["value", "show"]:
        if member in given:
            carefully(member, state)
    following = lambda: check_json("play", carefully("play", state, legal[depth][place]), "returns a state")
    if legal[depth] and following() != following():
        raise Fault("play", "gives two answers for one state and move.")

def cost(depth, _):
    before = remaining()
    for state, choices in zip(states[:depth], legal):
        play(state, choices[0]), listed(state), player(state), estimate and estimate(state)
    return before - remaining()

QUESTIONS = dict(members=members, turn=turn, worth=worth, moves=checked_moves, state=pickled, drawing=drawing, check=check, cost=cost)

def answer(question, kept, added, detail):
    try:
        return {"value": QUESTIONS[question](reach(kept, added), detail)}
    except Fault as fault:
        return {"fault": dict(zip(["member", "text", "line"], fault.args))}
`;

export const REFEREE_GLUE: Glue = { sources: { javascript: JAVASCRIPT, python: PYTHON } };
