// Debug prints are free, but not endless ones.
impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        loop {
            println!("{n:9999}");
        }
    }
}
