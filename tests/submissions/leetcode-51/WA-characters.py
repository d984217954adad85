# Forgets to join each row into a string.
class Solution:
    def solveNQueens(self, n):
        return [[["Q"]]]
