"""Keep one boolean for each column and each diagonal.

The numbers of the lines are small, so they can index an array and need no hashing. Adding `n`
keeps `column - row` from going below zero.

    . Q . .     index    0 1 2 3 4 5 6 7
    . . . Q     columns  . x . x
                rising   . x . . x . . .     column + row
                falling  . . . . . x x .     n + column - row

Time: O(1) to check a square or place a queen. Space: O(n).
"""

import sys
from collections.abc import Callable

MAX_N: int = 18


def count(n: int) -> int:
    return solutions(n, lambda queens: None)


def solutions(n: int, visit: Callable[[list[int]], None]) -> int:
    """Shows `visit` each solution, as the column of each row's queen, and counts them."""
    queens = [0] * n
    columns, rising, falling = [False] * n, [False] * (2 * n), [False] * (2 * n)

    def place(row: int) -> int:
        """Counts the ways to fill `row` and the rows below it."""
        if row == n:
            visit(queens)
            return 1
        total = 0
        for column in range(n):
            if not (columns[column] or rising[column + row] or falling[n + column - row]):
                queens[row] = column
                columns[column] = rising[column + row] = falling[n + column - row] = True
                total += place(row + 1)
                columns[column] = rising[column + row] = falling[n + column - row] = False
        return total

    return place(0)


def main() -> None:
    text = sys.stdin.readline().strip()
    if text not in map(str, range(1, MAX_N + 1)):
        print(f"error: expected one integer from 1 to {MAX_N}", file=sys.stderr)
        sys.exit(2)
    print(count(int(text)))


if __name__ == "__main__":
    main()
