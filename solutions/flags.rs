// Keep one boolean for each column and each diagonal.
//
// The numbers of the lines are small, so they can index an array and need no hashing. Adding `n`
// keeps `column - row` from going below zero.
//
//     . Q . .     index    0 1 2 3 4 5 6 7
//     . . . Q     columns  . x . x
//                 rising   . x . . x . . .     column + row
//                 falling  . . . . . x x .     n + column - row
//
// Time: O(1) to check a square or place a queen. Space: O(n).

struct Board {
    n: usize,
    columns: Vec<bool>,
    rising: Vec<bool>,
    falling: Vec<bool>,
}

impl Board {
    fn new(n: usize) -> Board {
        let (columns, diagonals) = (vec![false; n], vec![false; 2 * n]);
        Board { n, columns, rising: diagonals.clone(), falling: diagonals }
    }

    fn is_free(&self, row: usize, column: usize) -> bool {
        // `|` reads all three flags, which is cheaper than the extra branches of `||`.
        !(self.columns[column] | self.rising[column + row] | self.falling[self.n + column - row])
    }

    fn put(&mut self, row: usize, column: usize) {
        self.columns[column] = true;
        self.rising[column + row] = true;
        self.falling[self.n + column - row] = true;
    }

    fn take_back(&mut self, row: usize, column: usize) {
        self.columns[column] = false;
        self.rising[column + row] = false;
        self.falling[self.n + column - row] = false;
    }
}

// ---- Counting ----

fn count(n: usize) -> u64 {
    count_from(0, &mut Board::new(n))
}

/// Counts the ways to fill `row` and the rows below it.
fn count_from(row: usize, board: &mut Board) -> u64 {
    if row == board.n {
        return 1;
    }
    let mut total = 0;
    for column in 0..board.n {
        if board.is_free(row, column) {
            board.put(row, column);
            total += count_from(row + 1, board);
            board.take_back(row, column);
        }
    }
    total
}

// ---- The program ----

const MAX_N: usize = 18;

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).ok();
    match line.trim().parse() {
        Ok(n @ 1..=MAX_N) => println!("{}", count(n)),
        _ => {
            eprintln!("error: expected one integer from 1 to {MAX_N}");
            std::process::exit(2);
        }
    }
}
