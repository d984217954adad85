// A right search, which tests/unit/catalogue.rs edits into faulty ones.

fn mark(n: i32, row: i32, column: i32, change: i32, attacks: &mut [[i32; 16]; 16]) {
    for distance in 1..n - row {
        let below = &mut attacks[(row + distance) as usize];
        let left = column - distance;
        let right = column + distance;
        if left >= 0 {
            below[left as usize] += change;
        }
        if right < n {
            below[right as usize] += change;
        }
        below[column as usize] += change;
    }
}

fn place(n: i32, row: i32, attacks: &mut [[i32; 16]; 16]) -> u64 {
    if row == n {
        return 1;
    }
    let mut total = 0;
    for column in 0..n {
        if attacks[row as usize][column as usize] == 0 {
            mark(n, row, column, 1, attacks);
            total += place(n, row + 1, attacks);
            mark(n, row, column, -1, attacks);
        }
    }
    total
}

pub fn count(n: i32) -> u64 {
    place(n, 0, &mut [[0; 16]; 16])
}
