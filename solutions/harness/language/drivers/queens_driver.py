"""Calls the submitted method on the n from stdin, and writes its answer as JSON to the
file named by the argument. That leaves stdout to the solution's debug prints."""

import importlib
import json
import sys
from pathlib import Path
from types import ModuleType

# LeetCode imports these for you, both as modules and name by name.
IMPORTED: list[str] = [
    "typing",
    "bisect",
    "collections",
    "copy",
    "functools",
    "heapq",
    "itertools",
    "math",
    "random",
    "string",
    "sys",
    "builtins",  # Last, so that math's `pow` does not hide the usual one.
]


def load(path: Path) -> ModuleType:
    solution = sys.modules["solution"] = ModuleType("solution")
    for name in IMPORTED:
        exec(f"from {name} import *", vars(solution))
    vars(solution).update({name: importlib.import_module(name) for name in IMPORTED})
    exec(compile(path.read_bytes(), path.name, "exec"), vars(solution))
    return solution


def main() -> None:
    n = int(input())
    solution = load(Path("Solution.py"))
    answer = QUEENS_CALL
    Path(sys.argv[1]).write_text(json.dumps(answer, default=repr))


if __name__ == "__main__":
    main()
