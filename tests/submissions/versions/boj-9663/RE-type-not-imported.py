# From Python 3.14 on, a type hint is not evaluated, so nobody misses the import of List.
def count(n: int, queens: List[int]) -> int:
    row = len(queens)
    total = int(row == n)
    for column in range(n):
        if all(abs(column - other) not in (0, row - above) for above, other in enumerate(queens)):
            total += count(n, queens + [column])
    return total


print(count(int(input()), []))
