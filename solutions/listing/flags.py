from typing import List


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
