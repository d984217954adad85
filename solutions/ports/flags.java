// Keep one boolean for each column and each diagonal.
//
// The numbers of the lines are small, so they can index an array and need no hashing. Adding `n`
// keeps `column - row` from going below zero.
//
//     . Q . .     index    0 1 2 3 4 5 6 7
//     . . . Q     columns  . x . x
//                 rising   . x . . x . . .     column + row
//                 falling  . . . . . x x .     n + column - row
//
// Time: O(1) to check a square or place a queen. Space: O(n).

import java.util.ArrayList; // For listing.
import java.util.List; // For listing.
import java.util.Scanner; // For main.

// ---- Counting ----

class Search {
    private final int n;
    private final boolean[] columns;
    private final boolean[] rising;
    private final boolean[] falling;

    private Search(int n) {
        this.n = n;
        columns = new boolean[n];
        rising = new boolean[2 * n];
        falling = new boolean[2 * n];
    }

    static long count(int n) {
        return new Search(n).countFrom(0);
    }

    /** Counts the ways to fill `row` and the rows below it. */
    private long countFrom(int row) {
        if (row == n) {
            return 1;
        }
        long total = 0;
        for (int column = 0; column < n; column++) {
            if (!(columns[column] || rising[column + row] || falling[n + column - row])) {
                columns[column] = rising[column + row] = falling[n + column - row] = true;
                total += countFrom(row + 1);
                columns[column] = rising[column + row] = falling[n + column - row] = false;
            }
        }
        return total;
    }
}

// ---- Listing ----

class Listing {
    private final int n;
    private final boolean[] columns;
    private final boolean[] rising;
    private final boolean[] falling;
    private final int[] queens;
    private final List<int[]> found = new ArrayList<>();

    private Listing(int n) {
        this.n = n;
        columns = new boolean[n];
        rising = new boolean[2 * n];
        falling = new boolean[2 * n];
        queens = new int[n];
    }

    /** Every solution, as the column of each row's queen. */
    static List<int[]> solutions(int n) {
        Listing listing = new Listing(n);
        listing.listFrom(0);
        return listing.found;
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

// ---- The program ----

class Main {
    private static final int MAX_N = 18;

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
