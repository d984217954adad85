//! Luogu P1219. The search tries columns from the left, so it meets the boards in the right order.

#[path = "../bitmask.rs"]
#[allow(dead_code)]
mod search;

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap_or_default();
    let Ok(n @ 1..=search::MAX_N) = input.trim().parse() else {
        eprintln!("error: expected one integer from 1 to {}", search::MAX_N);
        std::process::exit(2);
    };
    let mut printed = 0;
    let total = search::solutions(n, &mut |queens: &[usize]| {
        if printed < 3 {
            let columns: Vec<String> =
                queens.iter().map(|column| (column + 1).to_string()).collect();
            println!("{}", columns.join(" "));
            printed += 1;
        }
        true
    });
    println!("{}", total.expect("nothing stops the search"));
}
