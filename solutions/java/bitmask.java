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

import java.util.Scanner;
import java.util.function.Consumer;

class Search {
    static final int MAX_N = 20;

    private final int n;
    private final Consumer<int[]> visit;
    private final int[] queens;
    private final int wholeRow;

    private Search(int n, Consumer<int[]> visit) {
        this.n = n;
        this.visit = visit;
        queens = new int[n];
        wholeRow = (1 << n) - 1;
    }

    static long count(int n) {
        return solutions(n, queens -> {});
    }

    /** Shows `visit` each solution, as the column of each row's queen, and counts them. */
    static long solutions(int n, Consumer<int[]> visit) {
        return new Search(n, visit).place(0, 0, 0, 0);
    }

    /** Counts the ways to fill `row` and the rows below it. */
    private long place(int row, int columns, int rising, int falling) {
        if (row == n) {
            visit.accept(queens);
            return 1;
        }
        long total = 0;
        int free = wholeRow & ~(columns | rising | falling);
        while (free != 0) {
            int queen = free & -free; // The lowest bit that is set.
            free ^= queen;
            queens[row] = Integer.numberOfTrailingZeros(queen);
            total += place(row + 1, columns | queen, (rising | queen) >> 1, (falling | queen) << 1);
        }
        return total;
    }
}

class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int n = input.hasNextInt() ? input.nextInt() : 0;
        if (n < 1 || n > Search.MAX_N) {
            System.err.println("error: expected one integer from 1 to " + Search.MAX_N);
            System.exit(2);
        }
        System.out.println(Search.count(n));
    }
}
