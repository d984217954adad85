#include <vector>
using namespace std;

struct Search {
    int n;
    unsigned whole_row;
    vector<int> queens;
    vector<vector<int>> found;

    explicit Search(int n) : n(n), whole_row((1u << n) - 1), queens(n) {}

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
    Search search(n);
    search.list_from(0, 0, 0, 0);
    return search.found;
}
