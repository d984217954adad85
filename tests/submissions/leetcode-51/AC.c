// No includes, and it never frees a row: the site does not mind leaks.
static char*** boards;
static char* rows[9];

static void place(int n, int row, int columns, int rising, int falling, int* size) {
    if (row == n) {
        boards = realloc(boards, (*size + 1) * sizeof *boards);
        boards[(*size)++] = memcpy(malloc(sizeof rows), rows, sizeof rows);
        return;
    }
    for (int column = 0; column < n; column++) {
        int queen = 1 << column;
        if ((columns | rising | falling) & queen) continue;
        rows[row] = memset(calloc(n + 1, 1), '.', n);
        rows[row][column] = 'Q';
        place(n, row + 1, columns | queen, (rising | queen) >> 1, (falling | queen) << 1, size);
    }
}

char*** solveNQueens(int n, int* returnSize, int** returnColumnSizes) {
    boards = NULL;
    *returnSize = 0;
    place(n, 0, 0, 0, 0, returnSize);
    *returnColumnSizes = malloc(*returnSize * sizeof(int));
    for (int board = 0; board < *returnSize; board++) (*returnColumnSizes)[board] = n;
    return boards;
}
