fn place(n: usize, queens: &mut Vec<usize>) -> u64 {
    let row = queens.len();
    if row == n {
        return 1;
    }
    let mut total = 0;
    for column in 0..n {
        if (0..row).all(|above| ![0, row - above].contains(&column.abs_diff(queens[above]))) {
            queens.push(column);
            total += place(n, queens);
            queens.pop();
        }
    }
    total
}

fn main() {
    let mut input = String::new();
    std::io::stdin().read_line(&mut input).unwrap();
    println!("{}", place(input.trim().parse().unwrap(), &mut Vec::new()));
}
