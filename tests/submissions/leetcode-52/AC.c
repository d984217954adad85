static int total;

static void place(int n, int row, bool* columns, bool* rising, bool* falling) {
    total += row == n;
    for (int column = 0; row < n && column < n; column++) {
        if (columns[column] || rising[column + row] || falling[n + column - row]) continue;
        columns[column] = rising[column + row] = falling[n + column - row] = true;
        place(n, row + 1, columns, rising, falling);
        columns[column] = rising[column + row] = falling[n + column - row] = false;
    }
}

int totalNQueens(int n) {
    total = 0;
    place(n, 0, calloc(n, 1), calloc(2 * n, 1), calloc(2 * n, 1));
    return total;
}
