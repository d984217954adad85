// A right search, which tests/unit/catalogue.rs edits into faulty ones.

fn is_free(n: i32, queens: &[i32], row: i32, column: i32) -> bool {
    for above in 0..row {
        let other = queens[above as usize];
        if other == column || (other - column).abs() == (row - above).abs() {
            return false;
        }
    }
    true
}

fn place(n: i32, row: i32, queens: &mut [i32]) -> u64 {
    if row == n {
        return 1;
    }
    let mut total = 0;
    for column in 0..n {
        queens[row as usize] = column;
        if !is_free(n, queens, row, column) {
            continue;
        }
        total += place(n, row + 1, queens);
    }
    total
}

pub fn count(n: i32) -> u64 {
    place(n, 0, &mut [0; 32])
}
