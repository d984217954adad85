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
#include <string>  // For listing.
#include <vector>  // For listing.
using namespace std;  // For listing.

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

// ---- Listing ----

struct Listing {
    int n;
    vector<bool> columns, rising, falling;
    vector<int> queens;
    vector<vector<int>> found;

    explicit Listing(int n) : n(n), columns(n), rising(2 * n), falling(2 * n), queens(n) {}

    // Adds to `found` each way to fill `row` and the rows below it.
    void list_from(int row) {
        if (row == n) {
            found.push_back(queens);
            return;
        }
        for (int column = 0; column < n; column++) {
            if (!(columns[column] || rising[column + row] || falling[n + column - row])) {
                queens[row] = column;
                columns[column] = rising[column + row] = falling[n + column - row] = true;
                list_from(row + 1);
                columns[column] = rising[column + row] = falling[n + column - row] = false;
            }
        }
    }
};

// Every solution, as the column of each row's queen.
vector<vector<int>> solutions(int n) {
    Listing listing(n);
    listing.list_from(0);
    return listing.found;
}

// ---- The program ----

int main() {
    int n = 0;
    if (!(std::cin >> n) || n < 1 || n > MAX_N) {
        std::cerr << "error: expected one integer from 1 to " << MAX_N << '\n';
        return 2;
    }
    std::cout << count(n) << '\n';
}
