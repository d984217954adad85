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

import java.util.Scanner;
import java.util.function.Consumer;

class Search {
    static final int MAX_N = 18;

    private final int n;
    private final Consumer<int[]> visit;
    private final int[] queens;
    private final boolean[] columns = new boolean[MAX_N];
    private final boolean[] rising = new boolean[2 * MAX_N];
    private final boolean[] falling = new boolean[2 * MAX_N];

    private Search(int n, Consumer<int[]> visit) {
        this.n = n;
        this.visit = visit;
        queens = new int[n];
    }

    static long count(int n) {
        return solutions(n, queens -> {});
    }

    /** Shows `visit` each solution, as the column of each row's queen, and counts them. */
    static long solutions(int n, Consumer<int[]> visit) {
        return new Search(n, visit).place(0);
    }

    /** Counts the ways to fill `row` and the rows below it. */
    private long place(int row) {
        if (row == n) {
            visit.accept(queens);
            return 1;
        }
        long total = 0;
        for (int column = 0; column < n; column++) {
            if (!(columns[column] || rising[column + row] || falling[n + column - row])) {
                queens[row] = column;
                columns[column] = rising[column + row] = falling[n + column - row] = true;
                total += place(row + 1);
                columns[column] = rising[column + row] = falling[n + column - row] = false;
            }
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
