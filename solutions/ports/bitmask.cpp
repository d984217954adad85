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

#include <iostream>  // For main.
#include <string>  // For listing.
#include <vector>  // For listing.
using namespace std;  // For listing.

// ---- Counting ----

// Counts the ways to fill the rows that have no queen yet.
long long count_from(unsigned whole_row, unsigned columns, unsigned rising, unsigned falling) {
    if (columns == whole_row) return 1;
    long long total = 0;
    unsigned free = whole_row & ~(columns | rising | falling);
    while (free != 0) {
        unsigned queen = free & -free;  // The lowest bit that is set.
        free ^= queen;
        total +=
            count_from(whole_row, columns | queen, (rising | queen) >> 1, (falling | queen) << 1);
    }
    return total;
}

long long count(int n) { return count_from((1u << n) - 1, 0, 0, 0); }

// ---- Listing ----

struct Listing {
    int n;
    unsigned whole_row;
    vector<int> queens;
    vector<vector<int>> found;

    explicit Listing(int n) : n(n), whole_row((1u << n) - 1), queens(n) {}

    // Adds to `found` each way to fill `row` and the rows below it.
    void list_from(int row, unsigned columns, unsigned rising, unsigned falling) {
        if (row == n) {
            found.push_back(queens);
            return;
        }
        unsigned free = whole_row & ~(columns | rising | falling);
        while (free != 0) {
            unsigned queen = free & -free;  // The lowest bit that is set.
            free ^= queen;
            queens[row] = __builtin_ctz(queen);
            list_from(row + 1, columns | queen, (rising | queen) >> 1, (falling | queen) << 1);
        }
    }
};

// Every solution, as the column of each row's queen.
vector<vector<int>> solutions(int n) {
    Listing listing(n);
    listing.list_from(0, 0, 0, 0);
    return listing.found;
}

// ---- The program ----

constexpr int MAX_N = 20;

int main() {
    int n = 0;
    if (!(std::cin >> n) || n < 1 || n > MAX_N) {
        std::cerr << "error: expected one integer from 1 to " << MAX_N << '\n';
        return 2;
    }
    std::cout << count(n) << '\n';
}
