# Only the first three are wanted.
def placements(n, queens=()):
    if len(queens) == n:
        yield queens
    for column in range(1, n + 1):
        if all(abs(column - other) not in (0, len(queens) - row) for row, other in enumerate(queens)):
            yield from placements(n, queens + (column,))


boards = list(placements(int(input())))
for queens in boards:
    print(*queens)
print(len(boards))
