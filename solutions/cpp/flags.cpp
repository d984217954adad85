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

#include <iostream>  // For main.

// ---- Counting ----

constexpr int MAX_N = 18;

struct Search {
    int n;
    bool columns[MAX_N] = {};
    bool rising[2 * MAX_N] = {};
    bool falling[2 * MAX_N] = {};

    // Counts the ways to fill `row` and the rows below it.
    long long count_from(int row) {
        if (row == n) return 1;
        long long total = 0;
        for (int column = 0; column < n; column++) {
            if (!(columns[column] || rising[column + row] || falling[n + column - row])) {
                columns[column] = rising[column + row] = falling[n + column - row] = true;
                total += count_from(row + 1);
                columns[column] = rising[column + row] = falling[n + column - row] = false;
            }
        }
        return total;
    }
};

long long count(int n) { return Search{n}.count_from(0); }

// ---- The program ----

int main() {
    int n = 0;
    if (!(std::cin >> n) || n < 1 || n > MAX_N) {
        std::cerr << "error: expected one integer from 1 to " << MAX_N << '\n';
        return 2;
    }
    std::cout << count(n) << '\n';
}
