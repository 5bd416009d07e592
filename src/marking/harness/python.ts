// Runs beside a student's Python. `attempt.ts` says what `run` and `seen` return, and the JavaScript harness does the same.
export const PYTHON_HARNESS = `
import random
from collections.abc import Iterable, Mapping, Set
from decimal import Decimal
from numbers import Real


class Enough(BaseException):
    """Ends a function that has taken all its steps. "except Exception" does not catch it."""


class Given:
    """Its members are attributes and also keys, and it can itself be a key."""

    def __init__(self, **members):
        vars(self).update(members)

    def __getitem__(self, name):
        return vars(self)[name]


class problem(Given): pass
class game(Given): pass


notes = {}


def show(value):
    text = repr(value)
    return text if len(text) <= 80 else text[:79] + "…"


def plain(value, depth=0):
    if value is None or isinstance(value, str):
        return value
    if isinstance(value, (Real, Decimal)) and not isinstance(value, bool) and abs(value) < 1e300:
        return float(value)
    if depth < 2 and isinstance(value, Iterable) and not isinstance(value, (Mapping, Set, Given)):
        return [plain(item, depth + 1) for item in value]
    return {"shown": show(value)}


def step(state, most):
    steps = notes["steps"]
    if len(steps) < most:
        steps.append(state)
    if len(steps) == most:
        raise Enough


def refuse(member, state):
    raise ValueError(f"{member} was given {show(state)}, which is not a state")


def finder(nodes):
    table = {node[0]: node for node in nodes}
    return lambda member, state: isinstance(state, str) and table.get(state) or refuse(member, state)


def graph(world):
    find = finder(world.nodes)
    return lambda state: list(map(tuple, find("successors", state)[2])), lambda state: find("estimate", state)[1]


def puzzle(world):
    all_tiles = sorted(world.start.split())

    def tiles_of(member, state):
        tiles = state.split() if isinstance(state, str) else []
        return tiles if sorted(tiles) == all_tiles else refuse(member, state)

    def successors(state):
        tiles = tiles_of("successors", state)
        blank = tiles.index("0")
        found = []
        for cell in world.moves[blank]:
            child = tiles[:]
            child[blank], child[cell] = child[cell], "0"
            found.append((" ".join(child), 1))
        return found

    def estimate(state):
        return sum(world.distances[int(tile)][cell] for cell, tile in enumerate(tiles_of("estimate", state)))

    return successors, estimate


def problem_of(world, most):
    children_of, estimate_of = {"graph": graph, "puzzle": puzzle}[world.kind](world)
    goals = set(world.goals)

    def is_goal(state):
        if isinstance(state, str):
            return state in goals
        notes.setdefault("slip", f"gave is_goal {show(state)}, which is not a state")
        return False

    def successors(state):
        children = children_of(state)
        step(state, most)
        notes["generated"] += len(children)
        return children

    def estimate(state):
        notes["hasEstimated"] = True
        return estimate_of(state)

    return problem(start=world.start, is_goal=is_goal, successors=successors, estimate=estimate)


def game_of(world, most):
    find = finder(world.nodes)
    names = world.moves
    places = {name: place for place, name in enumerate(names)}

    def play(state, move):
        try:
            return find("play", state)[3][places[move]]
        except (LookupError, TypeError):
            raise ValueError(f"play was given {show(move)}, which is not one of the state's moves") from None

    def value(state):
        _, _, worth, children = find("value", state)
        if children:
            notes.setdefault("slip", f"called value on {state}, where the game is not over")
        step(state, most)
        return worth

    return game(
        start=world.start,
        moves=lambda state: names[: len(find("moves", state)[3])],
        play=play,
        value=value,
        player=lambda state: find("player", state)[1],
    )


def defined(tasks):
    return [task for task in tasks if callable(getattr(bot, task, None))]


def seen():
    return notes


def run(task, world, most, seed):
    notes.clear()
    notes.update(steps=[], generated=0, hasEstimated=False)
    random.seed(seed)
    given = (game_of if world.kind == "tree" else problem_of)(world, most)
    try:
        answer = getattr(bot, task)(given)
        notes["returned"] = {"value": plain(answer), "shown": show(answer)}
    except Enough:
        return notes
    if getattr(given, "start", None) != world.start:
        notes["changedStart"] = show(getattr(given, "start", None))
    return notes
`;
