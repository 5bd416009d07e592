"""Runs once, when the image is built, and leaves `sys.serve` for runtime.ts to call with JSON.

A bot can reach and change all of this. That harms only itself: its interpreter is its own, and the host trusts no reply.
"""

import builtins
import functools
import gc
import importlib.util
import json
import os
import random
import signal
import sys
import traceback
import types
import warnings

# The library is kept as source, and compiling a module takes longer than a match. These come ready.
READY = """
    __future__ abc argparse array bisect collections collections.abc contextlib copy dataclasses datetime decimal
    enum fractions heapq inspect io itertools logging math numbers operator pathlib pickle pprint queue re
    statistics string struct textwrap threading time timeit typing unittest
"""
for name in READY.split():
    __import__(name)

# These lead out of the interpreter, and nothing is there.
for name in "ctypes _ctypes pyodide _pyodide _pyodide_core".split():
    sys.modules[name] = None

HOME = "/bot/"
GLUE = "/glue/"
# Reading this file descriptor gives the share of the budget that is left, as text.
BUDGET_FILE = 1000


def install_second_fence():
    """Python reports each of these before it acts, and an audit hook cannot be removed."""
    refused = {
        "start a process": "os.system os.exec os.fork os.forkpty os.posix_spawn os.spawn os.kill subprocess.Popen",
        "use the network": "socket.__new__ socket.getaddrinfo socket.gethostbyname socket.gethostbyaddr"
        " socket.getnameinfo",
        "change files": "os.remove os.rename os.mkdir os.rmdir os.chmod os.chown os.link os.symlink os.truncate",
        "call machine code": "ctypes.dlopen ctypes.dlsym ctypes.call_function",
    }

    def refusing(deed):
        def refuse(_):
            raise PermissionError(f"a bot cannot {deed}")

        return property(refuse)

    guard = type("Guard", (), {event: refusing(deed) for deed, events in refused.items() for event in events.split()})
    # Even `id` is reported, so a hook written in Python would take much of a budget. This one is all C.
    sys.addaudithook(functools.partial(getattr, guard()))


class Record(dict):
    """An object from the host, whose fields are attributes and also keys."""

    def __init__(self, *fields, **named):
        dict.__init__(self, *fields, **named)
        self.__dict__ = self

    def __reduce__(self):
        return Record, (dict(self),)


# So that pickle finds it.
Record.__module__ = "builtins"
builtins.Record = Record
read_json = json.JSONDecoder(object_pairs_hook=Record).raw_decode
write_json = json.JSONEncoder(allow_nan=False).encode


class Folder:
    """Imports the student's own files: those beside the bot first, then from the top of the folder."""

    def __init__(self, main, files):
        self.files = {HOME + path: source for path, source in files.items()}
        self.roots = list(dict.fromkeys([os.path.dirname(HOME + main), HOME.rstrip("/")]))

    def find_spec(self, name, path=None, target=None):
        added = [os.path.abspath(os.path.join(self.roots[0], each)) for each in sys.path]
        for root in path or self.roots + [each for each in added if each.startswith(HOME)]:
            stem = f"{root}/{name.rpartition('.')[2]}"
            for file in (f"{stem}/__init__.py", f"{stem}.py"):
                if file in self.files:
                    inside = None if file == f"{stem}.py" else [stem]
                    return importlib.util.spec_from_file_location(name, file, loader=self, submodule_search_locations=inside)
            if name not in sys.stdlib_module_names and any(file.startswith(f"{stem}/") for file in self.files):
                spec = importlib.machinery.ModuleSpec(name, None)
                spec.submodule_search_locations = [stem]
                return spec
        return None

    def create_module(self, spec):
        return None

    def exec_module(self, module):
        exec(compile(self.files[module.__file__], module.__file__, "exec"), vars(module))


def run_file(name, path, source, **given):
    module = types.ModuleType(name)
    vars(module).update(given, __file__=path)
    sys.modules.setdefault(name, module)
    exec(compile(source, path, "exec"), vars(module))
    return module


def load(seed, main, files, beside, glue):
    global names
    random.seed(seed)
    folder = Folder(main, files)
    sys.meta_path.insert(0, folder)
    # As anywhere, a student's own `queue.py` hides the library's.
    for path in files:
        if path != main and os.path.dirname(HOME + path) in folder.roots:
            sys.modules.pop(os.path.basename(path).removesuffix(".py"), None)
    given = {name: run_file(name, HOME + file["path"], file["source"]) for name, file in beside.items()}
    bot = run_file(os.path.basename(main).removesuffix(".py"), HOME + main, files[main])
    names = vars(run_file("glue", GLUE, glue, bot=bot, **given) if glue else bot)


def has(name):
    return callable(names.get(name))


bound = []


def bind(value):
    bound[:] = [value]


def call(name, values):
    """The answer as a game takes it: a number, a string, or how anything else looks."""
    answer = names[name](*values, *bound)
    if isinstance(answer, str) or isinstance(answer, (int, float)) and not isinstance(answer, bool) and abs(answer) < 1e300:
        return answer
    return {"shown": repr(answer)[:300]}


def ask(name, values):
    return names[name](*values)


def place_of(frames):
    """The innermost file and line that the student wrote."""
    own = [(frame.f_code.co_filename, line) for frame, line in frames if frame.f_code.co_filename.startswith(HOME)]
    return {"file": own[-1][0].removeprefix(HOME), "line": own[-1][1]} if own else {}


def fault_of(error):
    if isinstance(error, SyntaxError) and str(error.filename).startswith(HOME):
        return {"kind": "syntax", "text": error.msg, "file": error.filename.removeprefix(HOME), "line": error.lineno}
    place = place_of(traceback.walk_tb(error.__traceback__))
    if isinstance(error, MemoryError):
        return {"kind": "memory", **place}
    if isinstance(error, ModuleNotFoundError) and error.name:
        return {"kind": "import", "text": error.name, **place}
    # This adds Python's "Did you mean".
    lines = traceback.TracebackException(type(error), error, error.__traceback__, lookup_lines=False, compact=True)
    return {"kind": "raised", "text": "".join(lines.format_exception_only()).strip(), **place}


def tell_place(_signal, frame):
    """The host interrupts once the budget is spent, and ends the interpreter when this has said where it was."""
    frames = []
    while frame:
        frames.append((frame, frame.f_lineno))
        frame = frame.f_back
    os.write(1, write_json(place_of(reversed(frames))).encode())


ORDERS = {"load": load, "has": has, "bind": bind, "call": call, "ask": ask}


def serve(request):
    try:
        order, *values = read_json(request)[0]
        return write_json({"value": ORDERS[order](*values)}).encode()
    except BaseException as error:
        return write_json({"fault": fault_of(error)}).encode()


def remaining():
    """The share of this call's budget that is left, from 1 to 0."""
    return float(os.read(BUDGET_FILE, 32))


builtins.remaining = remaining
signal.signal(signal.SIGINT, tell_place)
warnings.simplefilter("ignore", SyntaxWarning)
sys.argv = ["bot.py"]
sys.dont_write_bytecode = True
sys.serve = serve
# `import __main__` finds nothing of this file.
sys.driver, sys.modules["__main__"] = sys.modules["__main__"], types.ModuleType("__main__")
install_second_fence()
gc.collect()
gc.freeze()
