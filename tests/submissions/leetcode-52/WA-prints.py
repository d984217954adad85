# Prints its answer instead of returning it.
class Solution:
    def totalNQueens(self, n):
        print(1)
