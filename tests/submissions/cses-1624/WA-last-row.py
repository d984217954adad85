# It stops one row early in looking for blocked squares.
def placements(n, queens=()):
    if len(queens) == n:
        yield queens
    for column in range(n):
        if all(abs(column - other) not in (0, len(queens) - row) for row, other in enumerate(queens)):
            yield from placements(n, queens + (column,))


rows = [input() for _ in range(8)]
print(sum(all(rows[row][queens[row]] == "." for row in range(7)) for queens in placements(8)))
