// Each file in bin/ includes this one. Cargo wants a file of its own for each binary.

fn main() {
    let name = env!("CARGO_BIN_NAME").trim_start_matches("queens-");
    match n_queens::find(name) {
        Some(approach) => approach.run_main(),
        None => {
            eprintln!("error: {name} has no line in solutions/library/registry.rs");
            std::process::exit(2);
        }
    }
}
