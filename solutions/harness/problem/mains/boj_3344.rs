/// BOJ 3344: one solution on a huge board.
fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap_or_default();
    let Ok(n @ 1..=100_000_000) = input.trim().parse() else {
        eprintln!("error: expected one integer from 1 to 100000000");
        std::process::exit(2);
    };
    match find(n) {
        // One write for all the lines: a write for each would be slow.
        Some(queens) => {
            let lines: Vec<String> = queens.map(|column| (column + 1).to_string()).collect();
            println!("{}", lines.join("\n"));
        }
        None => println!("-1"),
    }
}
