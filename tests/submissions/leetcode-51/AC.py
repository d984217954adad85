# No imports, as on the site, and a debug print.
# ruff: noqa: F821
class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        boards = []
        for queens in itertools.permutations(range(n)):
            rising = {column + row for row, column in enumerate(queens)}
            falling = {column - row for row, column in enumerate(queens)}
            if len(rising) == len(falling) == n:
                print(queens)
                boards.append([("." * column + "Q").ljust(n, ".") for column in queens])
        return boards


if __name__ == "__main__":
    raise SystemExit("the judge must not run this")
