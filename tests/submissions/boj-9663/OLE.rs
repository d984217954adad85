// A debug print in an endless loop.
fn main() {
    loop {
        println!("trying row 0, column 0");
    }
}
