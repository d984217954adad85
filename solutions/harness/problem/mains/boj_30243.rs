/// BOJ 30243: complete a board on which some rows have their queen.
fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap_or_default();
    let numbers: Result<Vec<usize>, _> = input.split_whitespace().map(str::parse).collect();
    let (n, columns) = match numbers.as_deref() {
        Ok(&[n @ 1..=MOST_OPEN_ROWS, ref columns @ ..])
            if columns.len() == n && columns.iter().all(|&column| column <= n) =>
        {
            (n, columns)
        }
        _ => {
            eprintln!("error: expected n from 1 to {MOST_OPEN_ROWS}, and then n columns");
            std::process::exit(2);
        }
    };
    // The site counts from 1, and writes 0 for an empty row.
    let given: Vec<_> =
        (0..n).filter(|&row| columns[row] > 0).map(|row| (row, columns[row] - 1)).collect();
    match find(n, &given, |_| false) {
        Some(queens) => {
            let columns: Vec<String> =
                queens.iter().map(|column| (column + 1).to_string()).collect();
            println!("{}", columns.join(" "));
        }
        None => println!("-1"),
    }
}
