// Believes that only the smallest board has a solution.
fn main() {
    let mut input = String::new();
    std::io::stdin().read_line(&mut input).unwrap();
    println!("{}", u8::from(input.trim() == "1"));
}
