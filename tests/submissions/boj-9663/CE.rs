// Forgets to parse.
fn main() {
    let n: usize = "8";
    println!("{n}");
}
