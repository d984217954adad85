/// Luogu P1219. The search tries columns from the left, so it meets the boards in the right order.
fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap_or_default();
    let Ok(n @ 1..=16) = input.trim().parse() else {
        eprintln!("error: expected one integer from 1 to 16");
        std::process::exit(2);
    };
    let found = solutions(n);
    for queens in found.iter().take(3) {
        let columns: Vec<String> = queens.iter().map(|column| (column + 1).to_string()).collect();
        println!("{}", columns.join(" "));
    }
    println!("{}", found.len());
}
