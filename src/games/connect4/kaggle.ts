import type { Glue } from "../bot";

/** As on Kaggle, a file's last function is its agent, and is given as many arguments as it takes. */
export const KAGGLE: Glue = {
  sources: {
    python: `
import inspect

def is_own_function(value):
    return inspect.isfunction(value) and value.__code__.co_filename.startswith("/bot/")

def parameters_of(function):
    return len(inspect.signature(function).parameters)

agents = [value for value in vars(bot).values() if is_own_function(value) and parameters_of(value) > 0]

if callable(getattr(bot, "move", None)):
    move = bot.move
elif agents:
    agent, taken = agents[-1], parameters_of(agents[-1])

    def move(board, me):
        cells = [{"X": 1, "O": 2}.get(mark, 0) for row in board for mark in row]
        observation = Record(board=cells, mark=1 if me == "X" else 2, step=42 - cells.count(0), remainingOverageTime=60)
        configuration = Record(rows=6, columns=7, inarow=4, timeout=2, actTimeout=2, episodeSteps=1000)
        return agent(*[observation, configuration][:taken])
`,
  },
};
