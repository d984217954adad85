"""Keep one boolean for each column and each diagonal.

The numbers of the lines are small, so they can index an array and need no hashing. Adding `n`
keeps `column - row` from going below zero.

    . Q . .     index    0 1 2 3 4 5 6 7
    . . . Q     columns  . x . x
                rising   . x . . x . . .     column + row
                falling  . . . . . x x .     n + column - row

Time: O(1) to check a square or place a queen. Space: O(n).
"""

import sys  # For main.
from typing import List  # For listing.

# ---- Counting ----


def count(n: int) -> int:
    columns, rising, falling = [False] * n, [False] * (2 * n), [False] * (2 * n)

    def count_from(row: int) -> int:
        """Counts the ways to fill `row` and the rows below it."""
        if row == n:
            return 1
        total = 0
        for column in range(n):
            if not (columns[column] or rising[column + row] or falling[n + column - row]):
                columns[column] = rising[column + row] = falling[n + column - row] = True
                total += count_from(row + 1)
                columns[column] = rising[column + row] = falling[n + column - row] = False
        return total

    return count_from(0)


# ---- Listing ----


def solutions(n: int) -> List[List[int]]:
    """Every solution, as the column of each row's queen."""
    columns, rising, falling = [False] * n, [False] * (2 * n), [False] * (2 * n)
    queens = [0] * n
    found: List[List[int]] = []

    def list_from(row: int) -> None:
        """Adds to `found` each way to fill `row` and the rows below it."""
        if row == n:
            found.append(queens.copy())
            return
        for column in range(n):
            if not (columns[column] or rising[column + row] or falling[n + column - row]):
                queens[row] = column
                columns[column] = rising[column + row] = falling[n + column - row] = True
                list_from(row + 1)
                columns[column] = rising[column + row] = falling[n + column - row] = False

    list_from(0)
    return found


# ---- The program ----

MAX_N: int = 18


def main() -> None:
    line = sys.stdin.readline().strip()
    if line not in [str(n) for n in range(1, MAX_N + 1)]:
        print(f"error: expected one integer from 1 to {MAX_N}", file=sys.stderr)
        sys.exit(2)
    print(count(int(line)))


if __name__ == "__main__":
    main()
