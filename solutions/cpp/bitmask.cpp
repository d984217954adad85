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

#include <functional>
#include <iostream>
#include <vector>

constexpr int MAX_N = 20;

using Visit = std::function<void(const std::vector<int>&)>;

struct Search {
    int n;
    Visit visit;
    std::vector<int> queens = std::vector<int>(n);
    unsigned whole_row = (1u << n) - 1;

    // Counts the ways to fill `row` and the rows below it.
    long long place(int row, unsigned columns, unsigned rising, unsigned falling) {
        if (row == n) {
            visit(queens);
            return 1;
        }
        long long total = 0;
        unsigned free = whole_row & ~(columns | rising | falling);
        while (free != 0) {
            unsigned queen = free & -free;  // The lowest bit that is set.
            free ^= queen;
            queens[row] = __builtin_ctz(queen);
            total += place(row + 1, columns | queen, (rising | queen) >> 1, (falling | queen) << 1);
        }
        return total;
    }
};

// Shows `visit` each solution, as the column of each row's queen, and counts them.
long long solutions(int n, const Visit& visit) { return Search{n, visit}.place(0, 0, 0, 0); }

long long count(int n) {
    return solutions(n, [](const std::vector<int>&) {});
}

int main() {
    int n = 0;
    if (!(std::cin >> n) || n < 1 || n > MAX_N) {
        std::cerr << "error: expected one integer from 1 to " << MAX_N << '\n';
        return 2;
    }
    std::cout << count(n) << '\n';
}
