from typing import List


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
