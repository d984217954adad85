// Never moves on to the next row.
fn main() {
    let row = 0;
    while std::hint::black_box(row) < 8 {}
}
