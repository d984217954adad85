// In GCC 11 this header brings uint64_t along.
#include <string>

#include <cstdio>

uint64_t place(int wholeRow, int columns, int rising, int falling) {
    uint64_t total = columns == wholeRow;
    for (int free = wholeRow & ~(columns | rising | falling); free != 0; free &= free - 1) {
        int queen = free & -free;
        total += place(wholeRow, columns | queen, (rising | queen) >> 1, (falling | queen) << 1);
    }
    return total;
}

int main() {
    int n;
    if (std::scanf("%d", &n) != 1) return 1;
    std::puts(std::to_string(place((1 << n) - 1, 0, 0, 0)).c_str());
}
