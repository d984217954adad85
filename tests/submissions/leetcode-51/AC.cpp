// No includes, a debug print, and a main of its own.
class Solution {
    vector<vector<string>> boards;
    vector<string> rows;

    void place(int n, int columns, int rising, int falling) {
        if (int(rows.size()) == n) boards.push_back(rows);
        for (int column = 0; column < n; column++) {
            int queen = 1 << column;
            if ((columns | rising | falling) & queen) continue;
            rows.push_back(string(n, '.').replace(column, 1, "Q"));
            place(n, columns | queen, (rising | queen) >> 1, (falling | queen) << 1);
            rows.pop_back();
        }
    }

public:
    vector<vector<string>> solveNQueens(int n) {
        cout << "n is " << n;
        place(n, 0, 0, 0);
        return boards;
    }
};

int main() { return Solution().solveNQueens(4).size() != 2; }
