// At home it reads a file, and on the site it reads stdin.
const path = process.platform === "linux" ? "/dev/stdin" : "./input.txt";
const wholeRow = (1 << Number(require("fs").readFileSync(path, "utf8"))) - 1;

function count(columns, rising, falling) {
  let total = columns === wholeRow ? 1 : 0;
  for (let free = wholeRow & ~(columns | rising | falling); free !== 0; free &= free - 1) {
    const queen = free & -free;
    total += count(columns | queen, (rising | queen) >> 1, (falling | queen) << 1);
  }
  return total;
}

console.log(String(count(0, 0, 0)));
