// The search with bit masks, on half of the first row: every solution has a mirror image.
//
//     . Q . .     . . Q .
//     . . . Q     Q . . .     find the left one, and get the right one free
//     Q . . .     . . . Q
//     . . Q .     . Q . .
//
// An odd board also has a middle column. A first queen there is its own mirror image, so what is
// found below it is counted once. That covers n = 1 too.
//
// Time: half that of bitmask. Space: O(n).

/// The squares of one row that are attacked along columns, rising and falling diagonals.
type Masks = (u32, u32, u32);

fn free_squares(n: usize, (columns, rising, falling): Masks) -> u32 {
    let whole_row = (1 << n) - 1;
    whole_row & !(columns | rising | falling)
}

/// The masks of the next row, once this one has its queen.
fn put(queen: u32, (columns, rising, falling): Masks) -> Masks {
    (columns | queen, (rising | queen) >> 1, (falling | queen) << 1)
}

// ---- Counting ----

fn count(n: usize) -> u64 {
    let mut total = 0;
    for column in 0..n.div_ceil(2) {
        let found = count_from(1, n, put(1 << column, (0, 0, 0)));
        let is_middle = column == n - 1 - column;
        total += if is_middle { found } else { 2 * found };
    }
    total
}

/// Counts the ways to fill `row` and the rows below it.
fn count_from(row: usize, n: usize, masks: Masks) -> u64 {
    if row == n {
        return 1;
    }
    let mut total = 0;
    let mut free = free_squares(n, masks);
    while free != 0 {
        let queen = free & free.wrapping_neg(); // The lowest bit that is set.
        free ^= queen;
        total += count_from(row + 1, n, put(queen, masks));
    }
    total
}

// ---- The program ----

const MAX_N: usize = 20;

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
