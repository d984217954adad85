"""Calls the solution on each n from stdin, and writes three lines for each to the file named by
the argument: the call's wall and CPU time in nanoseconds, the answer as JSON, and the same two
times for writing that answer. That leaves stdout to the solution's debug prints. A race may ask for
a warm-up, whose line comes first: see judge/warm_up.rs."""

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
        prelude += ["import array, os, time", "from typing import *"]
        exec("\n".join(prelude), vars(solution))
        # Where it is missing, the harness knows these names, and gives no verdict.
        if find_spec("sortedcontainers"):
            exec("import sortedcontainers\nfrom sortedcontainers import *", vars(solution))
    name = os.environ.get("QUEENS_FILE", str(path))
    exec(compile(path.read_bytes(), name, "exec"), vars(solution))
    return solution


def report(kind: type, crash: BaseException, trace: "TracebackType | None") -> None:
    """Shows a crash from the solution's first frame on."""
    # From Python 3.15 on, `__file__` is gone by now.
    while trace and trace.tb_frame.f_code.co_filename == report.__code__.co_filename:
        trace = trace.tb_next
    sys.__excepthook__(kind, crash.with_traceback(trace), trace)


def plain(value: object) -> object:
    """The site takes any iterable for a list."""
    if isinstance(value, Iterable) and not isinstance(value, (str, bytes)):
        return [plain(item) for item in value]
    return value


def call(solution: ModuleType, n: int) -> object:
    answer: object = QUEENS_CALL
    # A generator does its search only when it is read.
    return plain(answer) if isinstance(answer, Iterator) else answer


class Clocks:
    def __init__(self) -> None:
        self.cpu_at_start = process_time_ns()
        self.wall_at_start = perf_counter_ns()

    def wall(self) -> int:
        return perf_counter_ns() - self.wall_at_start

    def cpu(self) -> int:
        return process_time_ns() - self.cpu_at_start

    def read(self) -> str:
        return f"{self.wall()} {self.cpu()}"


def warm_up(solution: ModuleType, n: int, enough_cpu: int, enough_wall: int) -> str:
    clocks = Clocks()
    times: list[int] = []
    while len(times) < 2 or (clocks.cpu() < enough_cpu and clocks.wall() < enough_wall):
        start = perf_counter_ns()
        call(solution, n)
        times.append(perf_counter_ns() - start)
    return f"{clocks.read()} {min(times)}"


def main() -> None:
    sys.excepthook = report
    sizes = [int(word) for word in sys.stdin.read().split()]
    with open(sys.argv[1], "w") as answers:
        solution = load(Path(__file__).with_name("Solution.py"))
        if "QUEENS_WARM_UP" in os.environ:
            print(warm_up(solution, *map(int, os.environ["QUEENS_WARM_UP"].split())), file=answers)
        for n in sizes:
            clocks = Clocks()
            answer = call(solution, n)
            print(clocks.read(), file=answers)
            clocks = Clocks()
            print(json.dumps(plain(answer), default=repr), file=answers)
            print(clocks.read(), file=answers, flush=True)


if __name__ == "__main__":
    main()
