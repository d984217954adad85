# The boards must be in lexicographic order.
def placements(n, queens=()):
    if len(queens) == n:
        yield queens
    for column in range(n, 0, -1):
        if all(abs(column - other) not in (0, len(queens) - row) for row, other in enumerate(queens)):
            yield from placements(n, queens + (column,))


boards = list(placements(int(input())))
for queens in boards[:3]:
    print(*queens)
print(len(boards))
