// String templates were a preview feature of Java 21 and 22, and were then withdrawn.
class Solution {
    private int place(int wholeRow, int columns, int left, int right) {
        int total = columns == wholeRow ? 1 : 0;
        for (int open = wholeRow & ~(columns | left | right); open != 0; open &= open - 1) {
            int queen = Integer.lowestOneBit(open);
            total += place(wholeRow, columns | queen, (left | queen) << 1, (right | queen) >> 1);
        }
        return total;
    }

    public int totalNQueens(int n) {
        System.out.println(STR."n = \{n}");
        return place((1 << n) - 1, 0, 0, 0);
    }
}
