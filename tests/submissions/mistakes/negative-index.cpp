class Solution {
public:
    int totalNQueens(int n) {
        vector<int> columns(n), rising(2 * n), falling(2 * n);
        return place(n, 0, columns, rising, falling);
    }

    int place(int n, int row, vector<int>& columns, vector<int>& rising, vector<int>& falling) {
        if (row == n) return 1;
        int total = 0;
        for (int column = 0; column < n; column++) {
            if (columns[column] || rising[row + column] || falling[row - column]) continue;
            columns[column] = rising[row + column] = falling[row - column] = 1;
            total += place(n, row + 1, columns, rising, falling);
            columns[column] = rising[row + column] = falling[row - column] = 0;
        }
        return total;
    }
};
