#include <vector>
using namespace std;

struct Search {
    int n;
    vector<bool> columns, rising, falling;
    vector<int> queens;
    vector<vector<int>> found;

    explicit Search(int n) : n(n), columns(n), rising(2 * n), falling(2 * n), queens(n) {}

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
    Search search(n);
    search.list_from(0);
    return search.found;
}
