"""Calls the solution on each n from stdin, and writes three lines for each to the file named by
the argument: the call's wall and CPU time in nanoseconds, the answer as JSON, and the same two
times for writing that answer. That leaves stdout to the solution's debug prints."""

import json
import os
import sys
from collections.abc import Iterable, Iterator
from importlib.util import find_spec
from pathlib import Path
from time import perf_counter_ns, process_time_ns
from types import ModuleType, TracebackType

# LeetCode imports these name by name, and then as modules. The order decides what `pow` means.
IMPORTED: str = """string re datetime collections heapq bisect copy math random statistics
    itertools functools operator io sys json builtins"""


def load(path: Path) -> ModuleType:
    solution = sys.modules["solution"] = ModuleType("solution")
    solution.__file__ = path.name
    if QUEENS_PRELUDE:
        prelude = [f"from {name} import *" for name in IMPORTED.split()]
        prelude += [f"import {name}" for name in IMPORTED.split()]
        exec("\n".join([*prelude, "import os, time", "from typing import *"]), vars(solution))
        # Where it is missing, the harness knows these names, and gives no verdict.
        if find_spec("sortedcontainers"):
            exec("import sortedcontainers\nfrom sortedcontainers import *", vars(solution))
    name = os.environ.get("QUEENS_FILE", str(path))
    exec(compile(path.read_bytes(), name, "exec"), vars(solution))
    return solution


def report(kind: type, crash: BaseException, trace: "TracebackType | None") -> None:
    """Shows a crash from the solution's first frame on."""
    while trace and trace.tb_frame.f_code.co_filename == __file__:
        trace = trace.tb_next
    sys.__excepthook__(kind, crash.with_traceback(trace), trace)


def plain(value: object) -> object:
    """The site takes any iterable for a list."""
    if isinstance(value, Iterable) and not isinstance(value, (str, bytes)):
        return [plain(item) for item in value]
    return value


class Clocks:
    def __init__(self) -> None:
        self.cpu_at_start = process_time_ns()
        self.wall_at_start = perf_counter_ns()

    def read(self) -> str:
        return f"{perf_counter_ns() - self.wall_at_start} {process_time_ns() - self.cpu_at_start}"


def main() -> None:
    sys.excepthook = report
    sizes = [int(word) for word in sys.stdin.read().split()]
    with open(sys.argv[1], "w") as answers:
        solution = load(Path(__file__).with_name("Solution.py"))
        for n in sizes:
            clocks = Clocks()
            answer: object = QUEENS_CALL
            if isinstance(answer, Iterator):
                # A generator does its search only when it is read.
                answer = plain(answer)
            print(clocks.read(), file=answers)
            clocks = Clocks()
            print(json.dumps(plain(answer), default=repr), file=answers)
            print(clocks.read(), file=answers, flush=True)


if __name__ == "__main__":
    main()
