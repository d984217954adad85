// No package line and no imports, as on the site.
func solveNQueens(n int) (boards [][]string) {
	rows := make([]string, n)
	var place func(row, columns, rising, falling int)
	place = func(row, columns, rising, falling int) {
		if row == n {
			boards = append(boards, append([]string{}, rows...))
			return
		}
		for column := 0; column < n; column++ {
			if queen := 1 << column; (columns|rising|falling)&queen == 0 {
				rows[row] = strings.Repeat(".", column) + "Q" + strings.Repeat(".", n-1-column)
				place(row+1, columns|queen, (rising|queen)>>1, (falling|queen)<<1)
			}
		}
	}
	place(0, 0, 0, 0)
	return boards
}
