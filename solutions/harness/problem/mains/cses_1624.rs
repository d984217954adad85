/// CSES 1624: count the solutions on a chessboard with blocked squares.
fn main() {
    const N: usize = 8;
    let input = std::io::read_to_string(std::io::stdin()).unwrap_or_default();
    let rows: Vec<&[u8]> = input.split_whitespace().map(str::as_bytes).collect();
    if rows.len() != N || rows.iter().any(|row| row.len() != N) {
        eprintln!("error: expected {N} rows of {N} squares");
        std::process::exit(2);
    }
    println!("{}", count(N, &[], |(row, column)| rows[row][column] == b'*'));
}
