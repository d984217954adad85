# It checks only the falling diagonals.
def placements(n, queens=()):
    if len(queens) == n:
        yield queens
    for column in range(n):
        if all(column - other not in (0, len(queens) - row) for row, other in enumerate(queens)):
            yield from placements(n, queens + (column,))


def solution(n):
    return sum(1 for _ in placements(n))
