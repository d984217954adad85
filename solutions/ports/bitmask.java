// Keep the attacked squares of the current row as bits, and find all the free ones at once.
//
// Bit c stands for column c. One row down, a diagonal has moved one column, which is a shift.
// The masks are passed by value, so there is nothing to undo.
//
//     . Q . .     columns  . x . .
//                 rising   x . . .     moves toward column 0
//                 falling  . . x .     moves away from it
//                 free     . . . o     the only square to try in the second row
//
// Time: O(1) to place a queen, and attacked squares are never looked at. Space: O(n).

import java.util.ArrayList; // For listing.
import java.util.List; // For listing.
import java.util.Scanner; // For main.

// ---- Counting ----

class Search {
    static long count(int n) {
        return countFrom((1 << n) - 1, 0, 0, 0);
    }

    /** Counts the ways to fill the rows that have no queen yet. */
    private static long countFrom(int wholeRow, int columns, int rising, int falling) {
        if (columns == wholeRow) {
            return 1;
        }
        long total = 0;
        int free = wholeRow & ~(columns | rising | falling);
        while (free != 0) {
            int queen = free & -free; // The lowest bit that is set.
            free ^= queen;
            total += countFrom(
                    wholeRow, columns | queen, (rising | queen) >> 1, (falling | queen) << 1);
        }
        return total;
    }
}

// ---- Listing ----

class Listing {
    private final int n;
    private final int wholeRow;
    private final int[] queens;
    private final List<int[]> found = new ArrayList<>();

    private Listing(int n) {
        this.n = n;
        wholeRow = (1 << n) - 1;
        queens = new int[n];
    }

    /** Every solution, as the column of each row's queen. */
    static List<int[]> solutions(int n) {
        Listing listing = new Listing(n);
        listing.listFrom(0, 0, 0, 0);
        return listing.found;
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

// ---- The program ----

class Main {
    private static final int MAX_N = 20;

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int n = input.hasNextInt() ? input.nextInt() : 0;
        if (n < 1 || n > MAX_N) {
            System.err.println("error: expected one integer from 1 to " + MAX_N);
            System.exit(2);
        }
        System.out.println(Search.count(n));
    }
}
