// No imports, a debug print, and state in fields.
class Solution {
    private final List<List<String>> boards = new ArrayList<>();
    private final Deque<String> rows = new ArrayDeque<>();

    public List<List<String>> solveNQueens(int n) {
        place(n, 0, 0, 0);
        System.out.println(boards);
        return boards;
    }

    private void place(int n, int columns, int rising, int falling) {
        if (rows.size() == n) boards.add(new ArrayList<>(rows));
        for (int column = 0; column < n; column++) {
            int queen = 1 << column;
            if (((columns | rising | falling) & queen) != 0) continue;
            char[] row = new char[n];
            Arrays.fill(row, '.');
            row[column] = 'Q';
            rows.addLast(new String(row));
            place(n, columns | queen, (rising | queen) >> 1, (falling | queen) << 1);
            rows.removeLast();
        }
    }
}
