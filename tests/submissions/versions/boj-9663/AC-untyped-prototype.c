// GCC 11 takes a declaration whose parameters have no types.
#include <stdio.h>

int place(whole_row, columns, left, right);

int place(int whole_row, int columns, int left, int right) {
    int total = columns == whole_row;
    for (int open = whole_row & ~(columns | left | right); open != 0; open &= open - 1) {
        int queen = open & -open;
        total += place(whole_row, columns | queen, (left | queen) << 1, (right | queen) >> 1);
    }
    return total;
}

int main(void) {
    int n;
    scanf("%d", &n);
    printf("%d\n", place((1 << n) - 1, 0, 0, 0));
    return 0;
}
