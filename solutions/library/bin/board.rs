fn main() {
    n_queens::find("board").expect("it is registered").run_main();
}
