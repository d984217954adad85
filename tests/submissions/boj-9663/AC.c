#include <stdio.h>

static long place(int all, int columns, int rising, int falling) {
    long total = columns == all;
    for (int open = all & ~(columns | rising | falling); open; open &= open - 1) {
        int queen = open & -open;
        total += place(all, columns | queen, (rising | queen) >> 1, (falling | queen) << 1);
    }
    return total;
}

int main(void) {
    int n;
    if (scanf("%d", &n) != 1) return 1;
    printf("%ld\n", place((1 << n) - 1, 0, 0, 0));
    return 0;
}
