"""Isolation, on a board of 6 by 6.

Each player moves one piece like a chess knight. A square that has been visited is closed for good, and whoever cannot
move loses. A moves first, and B second. A move is the name of a square, such as "c5".
"""

SIZE = 6
JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
NAMES = {(x, y): "abcdefgh"[x] + str(y + 1) for x in range(SIZE) for y in range(SIZE)}
REACH = {name: [NAMES[x + dx, y + dy] for dx, dy in JUMPS if (x + dx, y + dy) in NAMES] for (x, y), name in NAMES.items()}

# The squares that have been visited, in order. Max began on the first, and min on the second.
start = ("b2", "e4")


def player(state):
    return "max" if len(state) % 2 == 0 else "min"


def open_squares(state, square):
    return [target for target in REACH[square] if target not in state]


def moves(state):
    return open_squares(state, state[-2])


def play(state, move):
    return (*state, move)


def value(state):
    return -1 if player(state) == "max" else 1


def estimate(state):
    """How many more moves max has than min."""
    lead = len(moves(state)) - len(open_squares(state, state[-1]))
    return lead if player(state) == "max" else -lead


def show(state):
    marks = {square: "#" for square in state}
    marks[state[-2]], marks[state[-1]] = "AB" if player(state) == "max" else "BA"
    rows = [f"{y + 1} " + " ".join(marks.get(NAMES[x, y], ".") for x in range(SIZE)) for y in reversed(range(SIZE))]
    return "\n".join([*rows, "  " + " ".join("abcdefgh"[:SIZE])])
