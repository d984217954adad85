// Keeps boards without end.
fn main() {
    let mut boards = Vec::new();
    loop {
        boards.push(std::hint::black_box(vec![b'.'; 1 << 16]));
    }
}
