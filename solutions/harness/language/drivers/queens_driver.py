"""Calls the solution on each n from stdin, and writes each answer as a line of JSON to the
file named by the argument. That leaves stdout to the solution's debug prints."""

import json
import sys
from collections.abc import Iterable
from pathlib import Path
from types import ModuleType

# LeetCode imports these name by name, and then as modules. The order decides what `pow` means.
IMPORTED: str = """string re datetime collections heapq bisect copy math random statistics
    itertools functools operator io sys json builtins"""


def load(path: Path) -> ModuleType:
    solution = sys.modules["solution"] = ModuleType("solution")
    solution.__file__ = path.name
    if QUEENS_PRELUDE:
        prelude = [f"from {name} import *" for name in IMPORTED.split()]
        prelude += [f"import {name}" for name in IMPORTED.split()]
        exec("\n".join([*prelude, "from typing import *"]), vars(solution))
    exec(compile(path.read_bytes(), path.name, "exec"), vars(solution))
    return solution


def plain(value: object) -> object:
    """The site takes any iterable for a list."""
    if isinstance(value, Iterable) and not isinstance(value, (str, bytes)):
        return [plain(item) for item in value]
    return value


def main() -> None:
    sizes = [int(word) for word in sys.stdin.read().split()]
    with open(sys.argv[1], "w") as answers:
        solution = load(Path("Solution.py"))
        for n in sizes:
            answer = QUEENS_CALL
            print(json.dumps(plain(answer), default=repr), file=answers, flush=True)


if __name__ == "__main__":
    main()
