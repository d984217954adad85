"""Keep the attacked squares of the current row as bits, and find all the free ones at once.

Bit c stands for column c. One row down, a diagonal has moved one column, which is a shift.
The masks are passed by value, so there is nothing to undo.

    . Q . .     columns  . x . .
                rising   x . . .     moves toward column 0
                falling  . . x .     moves away from it
                free     . . . o     the only square to try in the second row

Time: O(1) to place a queen, and attacked squares are never looked at. Space: O(n).
"""

import sys
from collections.abc import Callable

MAX_N: int = 20


def count(n: int) -> int:
    return solutions(n, lambda queens: None)


def solutions(n: int, visit: Callable[[list[int]], None]) -> int:
    """Shows `visit` each solution, as the column of each row's queen, and counts them."""
    queens = [0] * n
    whole_row = (1 << n) - 1

    def place(row: int, columns: int, rising: int, falling: int) -> int:
        """Counts the ways to fill `row` and the rows below it."""
        if row == n:
            visit(queens)
            return 1
        total = 0
        free = whole_row & ~(columns | rising | falling)
        while free:
            queen = free & -free  # The lowest bit that is set.
            free ^= queen
            queens[row] = queen.bit_length() - 1
            total += place(row + 1, columns | queen, (rising | queen) >> 1, (falling | queen) << 1)
        return total

    return place(0, 0, 0, 0)


def main() -> None:
    text = sys.stdin.readline().strip()
    if text not in map(str, range(1, MAX_N + 1)):
        print(f"error: expected one integer from 1 to {MAX_N}", file=sys.stderr)
        sys.exit(2)
    print(count(int(text)))


if __name__ == "__main__":
    main()
