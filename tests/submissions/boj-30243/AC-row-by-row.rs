// Plain backtracking with bit masks, which the site accepts.
fn place(allowed: &[u64], queens: &mut Vec<u32>, columns: u64, rising: u64, falling: u64) -> bool {
    let Some(squares) = allowed.get(queens.len()) else { return true };
    let mut free = squares & !(columns | rising | falling);
    while free != 0 {
        let queen = free & free.wrapping_neg();
        free ^= queen;
        queens.push(queen.trailing_zeros() + 1);
        if place(allowed, queens, columns | queen, (rising | queen) >> 1, (falling | queen) << 1) {
            return true;
        }
        queens.pop();
    }
    false
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let given: Vec<usize> =
        input.split_whitespace().skip(1).map(|it| it.parse().unwrap()).collect();
    let mut allowed = vec![(1 << given.len()) - 1; given.len()];
    for (row, &column) in given.iter().enumerate().filter(|&(_, &column)| column > 0) {
        let queen = 1 << (column - 1);
        for (other, squares) in allowed.iter_mut().enumerate() {
            *squares &= !(queen | queen << row.abs_diff(other) | queen >> row.abs_diff(other));
        }
        allowed[row] = queen;
    }
    let mut queens = Vec::new();
    if place(&allowed, &mut queens, 0, 0, 0) {
        queens.iter().for_each(|column| print!("{column} "));
    } else {
        println!("-1");
    }
}
