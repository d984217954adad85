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

#include <functional>
#include <iostream>
#include <vector>

constexpr int MAX_N = 18;

using Visit = std::function<void(const std::vector<int>&)>;

struct Search {
    int n;
    Visit visit;
    std::vector<int> queens = std::vector<int>(n);
    bool columns[MAX_N] = {};
    bool rising[2 * MAX_N] = {};
    bool falling[2 * MAX_N] = {};

    // Counts the ways to fill `row` and the rows below it.
    long long place(int row) {
        if (row == n) {
            visit(queens);
            return 1;
        }
        long long total = 0;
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
};

// Shows `visit` each solution, as the column of each row's queen, and counts them.
long long solutions(int n, const Visit& visit) { return Search{n, visit}.place(0); }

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
