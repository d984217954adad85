var solveNQueens = function (n) {
  const columns = [...Array(n).keys()];
  const isSafe = (queens, column) =>
    queens.every((other, row) => ![0, queens.length - row].includes(Math.abs(other - column)));
  let boards = [[]];
  for (let row = 0; row < n; row++) {
    boards = boards.flatMap((queens) =>
      columns.filter((column) => isSafe(queens, column)).map((column) => [...queens, column]),
    );
  }
  return boards.map((queens) => queens.map((column) => (".".repeat(column) + "Q").padEnd(n, ".")));
};
