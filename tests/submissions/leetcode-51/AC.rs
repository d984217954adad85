impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let n = n as usize;
        let mut boards: Vec<Vec<usize>> = vec![Vec::new()];
        for row in 0..n {
            println!("row {row} starts from {} boards", boards.len());
            let mut longer = Vec::new();
            for queens in &boards {
                for column in (0..n).rev() {
                    let apart = |above: usize| column.abs_diff(queens[above]);
                    if (0..row).all(|above| apart(above) != 0 && apart(above) != row - above) {
                        longer.push([&queens[..], &[column]].concat());
                    }
                }
            }
            boards = longer;
        }
        let draw = |column: usize| format!("{:.<n$}", ".".repeat(column) + "Q");
        boards.into_iter().map(|queens| queens.into_iter().map(draw).collect()).collect()
    }
}
