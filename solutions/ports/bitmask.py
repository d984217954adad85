"""Keep the attacked squares of the current row as bits, and find all the free ones at once.

Bit c stands for column c. One row down, a diagonal has moved one column, which is a shift.
The masks are passed by value, so there is nothing to undo.

    . Q . .     columns  . x . .
                rising   x . . .     moves toward column 0
                falling  . . x .     moves away from it
                free     . . . o     the only square to try in the second row

Time: O(1) to place a queen, and attacked squares are never looked at. Space: O(n).
"""

import sys  # For main.
from typing import List  # For listing.

# ---- Counting ----


def count(n: int) -> int:
    whole_row = (1 << n) - 1

    def count_from(columns: int, rising: int, falling: int) -> int:
        """Counts the ways to fill the rows that have no queen yet."""
        if columns == whole_row:
            return 1
        total = 0
        free = whole_row & ~(columns | rising | falling)
        while free:
            queen = free & -free  # The lowest bit that is set.
            free ^= queen
            total += count_from(columns | queen, (rising | queen) >> 1, (falling | queen) << 1)
        return total

    return count_from(0, 0, 0)


# ---- Listing ----


def solutions(n: int) -> List[List[int]]:
    """Every solution, as the column of each row's queen."""
    whole_row = (1 << n) - 1
    queens = [0] * n
    found: List[List[int]] = []

    def list_from(row: int, columns: int, rising: int, falling: int) -> None:
        """Adds to `found` each way to fill `row` and the rows below it."""
        if row == n:
            found.append(queens.copy())
            return
        free = whole_row & ~(columns | rising | falling)
        while free:
            queen = free & -free  # The lowest bit that is set.
            free ^= queen
            queens[row] = queen.bit_length() - 1
            list_from(row + 1, columns | queen, (rising | queen) >> 1, (falling | queen) << 1)

    list_from(0, 0, 0, 0)
    return found


# ---- The program ----

MAX_N: int = 20


def main() -> None:
    line = sys.stdin.readline().strip()
    if line not in [str(n) for n in range(1, MAX_N + 1)]:
        print(f"error: expected one integer from 1 to {MAX_N}", file=sys.stderr)
        sys.exit(2)
    print(count(int(line)))


if __name__ == "__main__":
    main()
