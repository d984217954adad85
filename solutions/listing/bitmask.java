import java.util.ArrayList;
import java.util.List;

class Search {
    private final int n;
    private final int wholeRow;
    private final int[] queens;
    private final List<int[]> found = new ArrayList<>();

    private Search(int n) {
        this.n = n;
        wholeRow = (1 << n) - 1;
        queens = new int[n];
    }

    /** Every solution, as the column of each row's queen. */
    static List<int[]> solutions(int n) {
        Search search = new Search(n);
        search.listFrom(0, 0, 0, 0);
        return search.found;
    }

    /** Adds to `found` each way to fill `row` and the rows below it. */
    private void listFrom(int row, int columns, int rising, int falling) {
        if (row == n) {
            found.add(queens.clone());
            return;
        }
        int free = wholeRow & ~(columns | rising | falling);
        while (free != 0) {
            int queen = free & -free; // The lowest bit that is set.
            free ^= queen;
            queens[row] = Integer.numberOfTrailingZeros(queen);
            listFrom(row + 1, columns | queen, (rising | queen) >> 1, (falling | queen) << 1);
        }
    }
}
