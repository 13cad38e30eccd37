"""Calls a student's function inside Pyodide, and says in JSON how that went."""

import io
import json
import math
import reprlib
import sys
import time
import traceback
import types
from collections import Counter
from collections.abc import Iterator, Sequence

import host

FILE = "program.py"
monitoring = sys.monitoring
TOOL = monitoring.DEBUGGER_ID
program = None


class TimeLimit(BaseException):
    """No `except Exception` catches it."""


class Output(io.TextIOBase):
    def write(self, text):
        host.print(text)
        return len(text)


monitoring.use_tool_id(TOOL, "time limit")


def limit_time():
    """Stopping a loop from inside finds its line, and spares a restart. The page stops whatever this cannot."""
    deadline = time.monotonic() + host.TIME_LIMIT_SECONDS

    def check(code, *_):
        if code.co_filename != FILE:
            return monitoring.DISABLE
        if time.monotonic() > deadline:
            raise TimeLimit

    for event in (monitoring.events.JUMP, monitoring.events.PY_START):
        monitoring.register_callback(TOOL, event, check)
    monitoring.set_events(TOOL, monitoring.events.JUMP | monitoring.events.PY_START)


def line_at_fault(error):
    if isinstance(error, SyntaxError) and error.filename == FILE:
        return error.lineno
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE]
    if not lines:
        return None
    # The stack overflows anywhere, and the call to blame is the one that fills it.
    return Counter(lines).most_common(1)[0][0] if isinstance(error, RecursionError) else lines[-1]


def outcome_of(action):
    limit_time()
    try:
        outcome = action()
    except TimeLimit as error:
        outcome = {"kind": "timed-out", "line": line_at_fault(error)}
    except BaseException as error:
        # Pyodide's advice on a missing module is to install it, which cannot be done here.
        missing = isinstance(error, ModuleNotFoundError) and f"No module named {error.name!r}"
        message = missing or (error.msg if isinstance(error, SyntaxError) else str(error))
        name = type(error).__name__
        outcome = {"kind": "threw", "error": f"{name}: {message}" if message else name, "line": line_at_fault(error)}
    return json.dumps(outcome)


def plain(value, depth=0):
    """The value in JSON's types, as far as it is a number or a list of cells."""
    if isinstance(value, float) and not math.isfinite(value):
        return None if value == math.inf else str(value)
    if value is None or isinstance(value, (int, float, str)):
        return value
    if isinstance(value, (Sequence, Iterator)) and depth < 2:
        return [plain(item, depth + 1) for item in value]
    if hasattr(value, "row") and hasattr(value, "col"):
        return plain([value.row, value.col], 1)
    return "unreadable"


def load(code):
    def run():
        global program
        # Not "__main__", so that a program's own demonstration is left out.
        program = sys.modules["program"] = types.ModuleType("program")
        # The last program may have changed these.
        sys.stdout = sys.stderr = Output()
        sys.setrecursionlimit(1000)
        exec(compile(code, FILE, "exec"), vars(program))
        return {"kind": "ready" if callable(getattr(program, "solve", None)) else "no-function"}

    return outcome_of(run)


def solve(text):
    question = json.loads(text)

    def run():
        value = program.solve(question["grid"], tuple(question["start"]), tuple(question["goal"]))
        return {"kind": "returned", "value": plain(value), "shown": reprlib.repr(value)}

    return outcome_of(run)
