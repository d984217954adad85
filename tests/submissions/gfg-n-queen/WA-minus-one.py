# The site wants an empty list if there is no solution.
def placements(n, queens=()):
    if len(queens) == n:
        yield queens
    for column in range(1, n + 1):
        if all(abs(column - other) not in (0, len(queens) - row) for row, other in enumerate(queens)):
            yield from placements(n, queens + (column,))


class Solution:
    def nQueen(self, n):
        return list(placements(n)) or [[-1]]
