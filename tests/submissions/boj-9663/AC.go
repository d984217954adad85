package main

import "fmt"

func place(wholeRow, columns, rising, falling int) int {
	if columns == wholeRow {
		return 1
	}
	total := 0
	for free := wholeRow &^ (columns | rising | falling); free != 0; free &= free - 1 {
		queen := free & -free
		total += place(wholeRow, columns|queen, (rising|queen)>>1, (falling|queen)<<1)
	}
	return total
}

func main() {
	var n int
	fmt.Scan(&n)
	fmt.Println(place(1<<n-1, 0, 0, 0))
}
