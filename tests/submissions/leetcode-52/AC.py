# A cache that outlives a case does no harm. `cache` comes from the site's imports.
# ruff: noqa: F821
@cache
def place(n, columns, rising, falling):
    total = int(columns == 2**n - 1)
    for queen in (1 << column for column in range(n)):
        if not queen & (columns | rising | falling):
            total += place(n, columns | queen, (rising | queen) >> 1, (falling | queen) << 1)
    return total


class Solution:
    def totalNQueens(self, n):
        return place(n, 0, 0, 0)
