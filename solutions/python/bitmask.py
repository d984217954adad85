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
