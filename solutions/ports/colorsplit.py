"""The colour split: count the light and the dark queens apart, and multiply.

A diagonal never changes colour, so light queens and dark queens compete only for rows and
columns. Fix the rows of the light queens, and tally their layouts by the columns they take.
A layout of dark queens on the other rows then fits all the light layouts that took
exactly the other columns:

    . . . .     . Q . .     . Q . .
    . . . Q  +  . . . .  =  . . . Q     light: rows {1, 2}, columns {0, 3}
    Q . . .     . . . .     Q . . .     dark:  rows {0, 3}, columns {1, 2}
    . . . .     . . Q .     . . Q .

Solutions are counted in bulk and never built, so this method cannot list them.

Time: two searches of half the depth for each set of rows. Space: O(2^n).
The idea is due to SergeyChere/colorsplit-nqueens and peterallenwebb/pnqueens.
"""

import sys  # For main.
from collections import Counter
from typing import Dict, Set

EVEN_LINES: int = 0x555555
# The colour of a square is (row + column) % 2.
LIGHT: int = 0
DARK: int = 1


def count(n: int) -> int:
    everything = (1 << n) - 1
    total = 0
    for light_rows in range(1 << n):
        family = flips(n, light_rows)
        # The smallest of a family stands for all of it.
        if is_balanced(n, light_rows) and light_rows == min(family):
            light = tally(n, light_rows, LIGHT)
            dark = tally(n, everything ^ light_rows, DARK)
            pairs = sum(ways * dark[everything ^ columns] for columns, ways in light.items())
            total += len(family) * pairs
    return total


def is_balanced(n: int, light_rows: int) -> bool:
    """The even columns are filled by light queens on even rows and dark queens on odd rows. That
    adds up only if light has as many even rows as odd ones, or one more on an odd board."""
    even, odd = light_rows & EVEN_LINES, light_rows & ~EVEN_LINES
    return bin(even).count("1") == bin(odd).count("1") + n % 2


def flips(n: int, light_rows: int) -> Set[int]:
    """Flipping the board turns a set of rows into others with the same count."""
    family = {light_rows, int(f"{light_rows:0{n}b}"[::-1], 2)}
    if n % 2 == 0:
        # On an even board, a flip from left to right swaps the colours.
        family |= {rows ^ ((1 << n) - 1) for rows in family}
    return family


def tally(n: int, rows: int, colour: int) -> Dict[int, int]:
    """For each set of columns, the ways to fill it and `rows` with queens of one colour."""
    # A layout is one number: the columns it takes, and above them its two kinds of diagonal.
    layouts = [0]
    # Central rows attack the most, so they go first.
    for row in sorted(range(n), key=lambda row: abs(2 * row + 1 - n)):
        if rows >> row & 1:
            queens = [
                1 << column | 1 << (n + column + row) | 1 << (4 * n + column - row)
                for column in range((row + colour) % 2, n, 2)
            ]
            layouts = [old | queen for queen in queens for old in layouts if not old & queen]
    return Counter(lines & ((1 << n) - 1) for lines in layouts)


# ---- The program ----

MAX_N: int = 24


def main() -> None:
    line = sys.stdin.readline().strip()
    if line not in [str(n) for n in range(1, MAX_N + 1)]:
        print(f"error: expected one integer from 1 to {MAX_N}", file=sys.stderr)
        sys.exit(2)
    print(count(int(line)))


if __name__ == "__main__":
    main()
