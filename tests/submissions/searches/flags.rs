// A right search, which tests/unit/catalogue.rs edits into faulty ones.

fn place(n: i32, row: i32, marks: &mut [[bool; 64]; 3]) -> u64 {
    if row == n {
        return 1;
    }
    let mut total = 0;
    for column in 0..n {
        let rising = (row + column) as usize;
        let falling = (row - column + n - 1) as usize;
        if marks[0][column as usize] || marks[1][rising] || marks[2][falling] {
            continue;
        }
        marks[0][column as usize] = true;
        marks[1][rising] = true;
        marks[2][falling] = true;
        total += place(n, row + 1, marks);
        marks[0][column as usize] = false;
        marks[1][rising] = false;
        marks[2][falling] = false;
    }
    total
}

pub fn count(n: i32) -> u64 {
    place(n, 0, &mut [[false; 64]; 3])
}
