function place(wholeRow, columns, rising, falling) {
  let total = columns === wholeRow ? 1 : 0;
  for (let free = wholeRow & ~(columns | rising | falling); free !== 0; free &= free - 1) {
    const queen = free & -free;
    total += place(wholeRow, columns | queen, (rising | queen) >> 1, (falling | queen) << 1);
  }
  return total;
}

const n = Number(require("fs").readFileSync("/dev/stdin", "utf8"));
console.log(place(2 ** n - 1, 0, 0, 0));
