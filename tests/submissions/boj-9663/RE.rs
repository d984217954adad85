// Reads past the end of the board.
fn main() {
    let queens = vec![0; 8];
    println!("{}", queens[std::hint::black_box(8)]);
}
