import java.util.ArrayList;
import java.util.List;

class Search {
    private final int n;
    private final boolean[] columns;
    private final boolean[] rising;
    private final boolean[] falling;
    private final int[] queens;
    private final List<int[]> found = new ArrayList<>();

    private Search(int n) {
        this.n = n;
        columns = new boolean[n];
        rising = new boolean[2 * n];
        falling = new boolean[2 * n];
        queens = new int[n];
    }

    /** Every solution, as the column of each row's queen. */
    static List<int[]> solutions(int n) {
        Search search = new Search(n);
        search.listFrom(0);
        return search.found;
    }

    /** Adds to `found` each way to fill `row` and the rows below it. */
    private void listFrom(int row) {
        if (row == n) {
            found.add(queens.clone());
            return;
        }
        for (int column = 0; column < n; column++) {
            if (!(columns[column] || rising[column + row] || falling[n + column - row])) {
                queens[row] = column;
                columns[column] = rising[column + row] = falling[n + column - row] = true;
                listFrom(row + 1);
                columns[column] = rising[column + row] = falling[n + column - row] = false;
            }
        }
    }
}
