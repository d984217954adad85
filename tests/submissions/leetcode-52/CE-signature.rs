// The site wants an i32.
impl Solution {
    pub fn total_n_queens(n: i32) -> u64 {
        n as u64
    }
}
