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
